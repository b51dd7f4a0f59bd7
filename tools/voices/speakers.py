"""The synthetic voices. A language is recorded if it has an entry in `speakers`."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import wave
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Protocol

import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

import mastering
from mastering import Samples

RESPELLINGS = tomllib.loads(Path(__file__).with_name("respellings.toml").read_text("utf-8"))


class Speaker(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def takes(self) -> int:
        """How many times to try a phrase that is misheard."""

    def say(self, text: str, haste: float) -> Samples:
        """A haste of 1 is the usual pace, and 2 is twice as fast."""


def speakers(models: Path | None, threads: int) -> dict[str, Speaker]:
    return {
        "en": Piper("en_GB-cori-high", "en/en_GB/cori/high", models, threads),
        "ru": RhVoice("elena", revision=2),
    }


def respell(text: str, language: str) -> str:
    for written, said in RESPELLINGS.get(language, {}).items():
        text = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", said, text, flags=re.IGNORECASE)
    return text.replace("’", "'")


@dataclass
class Piper:
    """A neural voice, whose every take is a little different."""

    name: str
    hub_folder: str
    models: Path | None
    threads: int
    takes: int = 4

    def find(self, file: str) -> Path:
        if self.models:
            return self.models / file
        return Path(hf_hub_download("rhasspy/piper-voices", f"{self.hub_folder}/{file}"))

    @cached_property
    def voice(self) -> PiperVoice:
        config = json.loads(self.find(f"{self.name}.onnx.json").read_text("utf-8"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.threads
        session = onnxruntime.InferenceSession(self.find(f"{self.name}.onnx"), options)
        return PiperVoice(session, PiperConfig.from_dict(config))

    def say(self, text: str, haste: float) -> Samples:
        output = BytesIO()
        with wave.open(output, "wb") as file:
            self.voice.synthesize_wav(text, file, SynthesisConfig(length_scale=1 / haste))
        return mastering.read(output.getvalue())


@dataclass
class RhVoice:
    """A statistical voice, which always says a phrase the same way."""

    name: str
    #: The one whose licence static/licences/voices.txt gives. Others have other terms.
    revision: int
    takes: int = 1

    def check_installed(self) -> None:
        program = shutil.which("RHVoice-test")
        if not program:
            sys.exit("RHVoice-test is missing; docs/voices.md says how to install it")
        info = (
            Path(program).resolve().parents[1] / "share/RHVoice/voices" / self.name / "voice.info"
        )
        if not info.is_file():
            sys.exit(f"{info} is missing; docs/voices.md says how to install the voice")
        if f"revision={self.revision}" not in info.read_text("utf-8").split():
            sys.exit(
                f"{info} is not revision {self.revision}, the only one that "
                "static/licences/voices.txt covers; docs/voices.md says how to install it"
            )

    def say(self, text: str, haste: float) -> Samples:
        self.check_installed()
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "speech.wav")
            options = ["-p", self.name, "-q", "max", "-r", str(round(100 * haste))]
            subprocess.run(
                ["RHVoice-test", *options, "-o", output], input=text.encode(), check=True
            )
            return mastering.read(output.read_bytes())
