"""A pretrained sentence encoder in ONNX form, from a model hub or a folder."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import orjson
from more_itertools import chunked

from esrel.arrays import Floats, unit_rows
from esrel.errors import DownloadError, InputError, MissingExtraError

# A document's opening says what it is about, and the cost grows faster than the length.
MAX_TOKENS = 256
_MAX_CHARACTERS = 8 * MAX_TOKENS
_TEXTS_AT_ONCE = 16
_MODELS = ("onnx/model.onnx", "model.onnx")
_POOLING = "1_Pooling/config.json"


class Encoder:
    def __init__(self, name: str, *, download: bool) -> None:
        try:
            import onnxruntime
            from tokenizers import Padding, Tokenizer, Truncation
        except ImportError as error:
            raise MissingExtraError("An encoder", "encoder") from error
        is_folder = Path(name).expanduser().is_dir()
        folder = Path(name).expanduser().resolve() if is_folder else _from_hub(name, download)
        self.name = str(folder) if is_folder else name
        model = next((folder / file for file in _MODELS if (folder / file).is_file()), None)
        if model is None or not (folder / "tokenizer.json").is_file():
            raise InputError(
                f"{name} lacks model.onnx or tokenizer.json: give a sentence encoder in ONNX form, "
                "such as Xenova/all-MiniLM-L6-v2."
            )
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a base for its errors.
            raise InputError(f"{name} is damaged ({error!s:.100}): download or export it again.") from error
        tokenizer.truncation, tokenizer.padding = Truncation(MAX_TOKENS), Padding()
        self._tokenizer = tokenizer.compile()
        pooling = orjson.loads((folder / _POOLING).read_bytes()) if (folder / _POOLING).is_file() else {}
        self._pools_by_first = bool(pooling.get("pooling_mode_cls_token"))

    def encode(self, texts: Sequence[str], on_done: Callable[[int], object] = int) -> Floats:
        """A row of unit length for each text. `on_done` is told how many characters have been dealt with."""
        openings = [text[:_MAX_CHARACTERS] for text in texts] or [""]
        # Texts of like length need little padding.
        order, blocks, done = np.argsort(list(map(len, openings))), [], 0
        for some in chunked(order.tolist(), _TEXTS_AT_ONCE):
            blocks.append(self._pooled([openings[number] for number in some]))
            on_done(done := done + sum(len(openings[number]) for number in some))
        return unit_rows(np.concatenate(blocks))[order.argsort()][: len(texts)]

    @staticmethod
    def length(texts: Sequence[str]) -> int:
        """What `on_done` counts up to."""
        return sum(min(len(text), _MAX_CHARACTERS) for text in texts)

    def _pooled(self, texts: list[str]) -> Floats:
        encoded = self._tokenizer.encode_batch(texts)
        mask = np.array([one.attention_mask for one in encoded], np.int64)
        inputs = {
            "input_ids": np.array([one.ids for one in encoded], np.int64),
            "attention_mask": mask,
            "token_type_ids": np.zeros_like(mask),
        }
        tokens = self._session.run(None, {one.name: inputs[one.name] for one in self._session.get_inputs()})[
            0
        ]
        if tokens.ndim == 2:
            return np.asarray(tokens, np.float32)
        return np.asarray(
            tokens[:, 0] if self._pools_by_first else np.vecdot(tokens.mT, mask[:, None]), np.float32
        )


@cache
def stored_encoder(name: str) -> Encoder:
    """The encoder that a lexicon names. A question never downloads it."""
    return Encoder(name, download=False)


def _from_hub(name: str, download: bool) -> Path:
    from huggingface_hub import snapshot_download

    try:
        files = [*_MODELS, "tokenizer.json", _POOLING]
        return Path(snapshot_download(name, allow_patterns=files, local_files_only=not download))
    except Exception as error:  # The hub's client passes on its HTTP library's errors too.
        raise DownloadError(
            f"The encoder {name} is no folder and could not be downloaded: check its name and the network."
            if download
            else f"The lexicon's encoder {name} is not on this machine: run `esrel learn --encoder {name}`."
        ) from error
