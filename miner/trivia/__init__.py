"""Surprising categories, surprising sentences and quiz questions."""
