"""Trains the model of context. Each step keeps its results in SCRATCH, and resumes from them."""

from __future__ import annotations

import argparse
from pathlib import Path

import torch

import corpus
import held_out
from batches import corpus_files
from candidates import Proposer
from curve import print_curve, rows_in_context
from fitting import fit
from gate import gate_sections
from judge import Judge, fit_judge, gather
from mistakes import all_mistakes
from network import Network
from rates import learn_rates
from reference import write_reference
from tables import network_sections, word_sections, write_table
from thresholds import thresholds
from vocabulary import Vocabulary
from word_lists import word_lists

STEPS = ("corpus", "network", "gate", "judge", "curve")
ROOT = Path(__file__).resolve().parent.parent


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("english", type=Path, help="holds committed.tsv and edited/GENRE/")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--million-tokens", type=int, default=120)
    parser.add_argument("--decay-share", type=float, default=0.4)
    program = ROOT / ".build/release/spellwright-proposals"
    parser.add_argument("--proposals", type=Path, default=program)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    scratch: Path = arguments.scratch.resolve()
    tables, tuning = scratch / "tables", scratch / "tuning"
    proposer = Proposer(arguments.proposals.resolve(), tables)
    if "corpus" in arguments.steps:
        corpus.build(scratch, arguments.english)
    # The checkpoints depend on it, so it stays when the corpus grows.
    if not (scratch / "vocabulary.tsv").exists():
        Vocabulary.learn(corpus_files(scratch)).save(scratch / "vocabulary.tsv")
    vocabulary = Vocabulary.load(scratch / "vocabulary.tsv")
    if "network" in arguments.steps:
        fit(scratch, vocabulary, arguments.million_tokens * 10**6, arguments.decay_share)

    held_out.split(arguments.english, scratch)
    if {"gate", "judge"} & set(arguments.steps):
        kinds = all_mistakes(vocabulary, word_lists(scratch))
        rates = learn_rates(kinds, rows_in_context(tuning), vocabulary)
    if "gate" in arguments.steps:
        write_table(tables / "sentence-gate.bin", gate_sections(scratch, vocabulary, rates))
    if "judge" in arguments.steps:
        network = Network(vocabulary)
        network.load_state_dict(torch.load(scratch / "network.pt"))
        write_reference(network, vocabulary, ROOT / "data/sentence-reference.tsv")
        write_table(tables / "sentence-network.bin", network_sections(network))
        write_table(tables / "sentence-words.bin", word_sections(vocabulary, kinds, rates))
        # The program that gathers the evidence needs some judge, and thresholds need the real one.
        path = tables / "sentence-judge.bin"
        write_table(path, Judge().sections([0, 0, 0]))
        judge = fit_judge(gather(scratch, rates, proposer))
        write_table(path, judge.sections([0, 0, 0]))
        chosen = thresholds(tuning / "edited", proposer)
        write_table(path, judge.sections(chosen))
        print("Thresholds:", *(f"{threshold:.2f}" for threshold in chosen))
    if "curve" in arguments.steps:
        print_curve(scratch / "held-out", proposer, [step / 2 for step in range(5, -4, -1)])


if __name__ == "__main__":
    main()
