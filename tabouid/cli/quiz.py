import click


@click.command()
@click.option("--deck", metavar="NAME", help="Use this deck, instead of the last one used.")
@click.option("--browse", is_flag=True, help="Go straight to the fact browser.")
def quiz(deck: str | None, browse: bool) -> None:
    """Take a quiz, or browse a deck's facts."""
    from tabouid import library
    from tabouid.ui.app import TabouidApp
    from tabouid.ui.quiz import QuizHome

    name = None if deck is None else library.resolve(deck)
    TabouidApp(start=lambda: QuizHome(name, browse=browse)).run()
