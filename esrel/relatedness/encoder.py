"""A pretrained sentence encoder in ONNX form, from a model hub or a folder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import compress
from pathlib import Path

import numpy as np
import orjson
from more_itertools import chunked

from esrel.arrays import Floats, Ints, to_bytes, unit_rows
from esrel.errors import DownloadError, InputError, MissingExtraError
from esrel.progress import OnProgress, Step
from esrel.stores.arrayfile import ArrayWriter, key_hashes
from esrel.stores.lexicon import Lexicon

# A document's opening says what it is about, and the cost grows faster than the length.
MAX_TOKENS = 256
_MAX_CHARACTERS = 8 * MAX_TOKENS
_TEXTS_AT_ONCE = 16
_SORTED_AT_ONCE = 2000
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
        """A row of unit length for each text. `on_done` is told the length of each few that are done."""
        openings = [text[:_MAX_CHARACTERS] for text in texts] or [""]
        # Texts of like length need little padding.
        order, blocks = np.argsort(list(map(len, openings))), []
        for some in chunked(order.tolist(), _TEXTS_AT_ONCE):
            blocks.append(self._pooled([openings[number] for number in some]))
            on_done(sum(len(openings[number]) for number in some))
        return unit_rows(np.concatenate(blocks))[order.argsort()][: len(texts)]

    def _pooled(self, texts: list[str]) -> Floats:
        encoded = self._tokenizer.encode_batch(texts)
        mask = np.array([one.attention_mask for one in encoded], np.int64)
        inputs = {
            "input_ids": np.array([one.ids for one in encoded], np.int64),
            "attention_mask": mask,
            "token_type_ids": np.zeros_like(mask),
        }
        wanted = {one.name: inputs[one.name] for one in self._session.get_inputs()}
        tokens, *_ = self._session.run(None, wanted)
        if tokens.ndim == 2:
            return np.asarray(tokens, np.float32)
        pooled = tokens[:, 0] if self._pools_by_first else np.vecdot(tokens.mT, mask[:, None])
        return np.asarray(pooled, np.float32)


@cache
def stored_encoder(name: str) -> Encoder:
    """The encoder that a lexicon names. A question never downloads it."""
    return Encoder(name, download=False)


def add_encoded(
    file: ArrayWriter,
    name: str,
    texts: Callable[[], Iterable[str]],
    encoder: Encoder,
    earlier: Lexicon | None,
    progress: OnProgress,
) -> tuple[Ints, int]:
    """Add each text's vector to a lexicon, and give them and how many were new. `earlier` has the rest."""
    if not (earlier and f"{name}.encoded" in earlier and earlier.summary["encoder"] == encoder.name):
        earlier = None

    def batches() -> Iterator[tuple[list[str], Ints, list[str]]]:
        for some in chunked(texts(), _SORTED_AT_ONCE):
            rows = earlier.rows(f"{name}.texts", some) if earlier else np.full(len(some), -1)
            yield some, rows, list(compress(some, rows < 0))

    total, done, count = sum(_length(new) for _, _, new in batches()), 0, 0

    def report(characters: int) -> None:
        nonlocal done
        progress(Step(f"Encoding {name}", done := done + characters, total))

    blocks, hashes = [], []
    for some, rows, new in batches():
        fresh = to_bytes(encoder.encode(new, report))
        blocks.append(earlier[f"{name}.encoded"][rows] if earlier else fresh)
        blocks[-1][rows < 0] = fresh
        hashes.append(key_hashes(some))
        count += len(new)
    if not blocks:
        return np.zeros((0, 1), np.int8), 0
    file.add_hashes(f"{name}.texts", np.concatenate(hashes))
    file.add(f"{name}.encoded", vectors := np.concatenate(blocks))
    return vectors, count


def _length(texts: Iterable[str]) -> int:
    return sum(min(len(text), _MAX_CHARACTERS) for text in texts)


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
