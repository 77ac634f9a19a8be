"""A small sentence encoder from the model hub. Builds go on without it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from miner.languages import Language
from miner.text.background import Floats, unit_rows

DIMENSIONS = 384
BATCH = 64


@dataclass(frozen=True)
class Encoder:
    """Holds only paths, so that it crosses to worker processes cheaply."""

    model_path: str
    tokenizer_path: str

    def encode(self, texts: Sequence[str], max_tokens: int = 64) -> Floats:
        """One row of length 1 for each text."""
        tokenizer, session = _load(self)
        tokenizer.enable_truncation(max_tokens)
        tokens = [tokenizer.encode(text).ids for text in texts]
        by_length = sorted(range(len(texts)), key=lambda at: len(tokens[at]))
        vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
        for start in range(0, len(texts), BATCH):
            batch = by_length[start : start + BATCH]
            ids = np.zeros((len(batch), len(tokens[batch[-1]])), np.int64)
            mask = np.zeros_like(ids)
            for row, at in enumerate(batch):
                ids[row, : len(tokens[at])] = tokens[at]
                mask[row, : len(tokens[at])] = 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            vectors[batch] = (session.run(None, inputs)[0] * mask[:, :, None].astype(np.float32)).sum(axis=1)
        return unit_rows(vectors)


@cache
def _load(encoder: Encoder) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(encoder.tokenizer_path)
    tokenizer.no_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the build spreads over processes instead
    return tokenizer, onnxruntime.InferenceSession(encoder.model_path, options, ["CPUExecutionProvider"])


def find_encoder(language: Language) -> Encoder | None:
    """The language's encoder, downloaded once. None if it has none, or it is out of reach."""
    import httpx
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    model = language.setting("encoder")
    if not model:
        return None
    files = model["weights"], "tokenizer.json"
    paths = [try_to_load_from_cache(model["repository"], file) for file in files]
    if not all(isinstance(path, str) for path in paths):
        try:
            paths = [hf_hub_download(model["repository"], file, etag_timeout=3) for file in files]
        except (OSError, httpx.HTTPError):
            return None
    return Encoder(*map(str, paths))
