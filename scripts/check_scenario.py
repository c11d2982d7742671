"""Try a scenario's phrases: figures over many dialogues, moves never reached, contradictions, and samples to read."""

import argparse
import sys
from collections import Counter
from itertools import groupby
from statistics import mean

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue, shared_five_grams
from anamnese.dialogue.planning.plan import Slot, plan_dialogue
from anamnese.dialogue.planning.scenario import load_scenario
from anamnese.dialogue.transcripts.transcript import Segment, Transcript
from anamnese.dialogue.wording.fidelity import contradiction
from anamnese.dialogue.wording.phrases import word_plan
from anamnese.errors import InputError
from anamnese.runtime.seeds import random_for

FIGURES = ("turns", "words_per_sentence", "short_turn_share", "fillers_per_100_words", "msttr", "greetings", "closings")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("lang")
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, help="print this many dialogues, and no figures")
    parser.add_argument("--moves", action="store_true", help="with --show, name each turn's move")
    parser.add_argument("--knowledge")
    options = parser.parse_args()
    knowledge = Knowledge.at(options.knowledge)
    unreached = {f"{point}.{move}" for point, move, _ in load_scenario(knowledge, options.scenario).moves()}
    transcripts, faults, examples = [], Counter(), {}
    for rank in range(options.show or options.size):
        random = random_for(options.seed, rank)
        plan = plan_dialogue(Slot(str(rank), options.lang, options.scenario, rank), knowledge, random)
        turns = word_plan(plan, knowledge, random)
        moves = [f"{step.point}.{step.move}" for step in plan.steps]
        unreached -= set(moves)
        transcripts.append(Transcript(str(rank), tuple(Segment(turn.speaker, turn.text) for turn in turns)))
        if reason := contradiction(plan, plan.steps, turns, knowledge):
            faults[reason] += 1
            at = moves.index(reason.split(":")[0])
            examples[reason] = " / ".join(turn.text for turn in turns[max(0, at - 1) : at + 1])
        if options.show:
            facts = (f"{fact.name}={fact.value}" for fact in plan.facts if fact.value is not False)
            print("\n==", *filter(None, [plan.presentation_id, plan.names.get("level")]), *facts)
            for speaker, run in groupby(zip(turns, moves, strict=True), key=lambda pair: pair[0].speaker):
                print(f"{speaker[0].upper()}:", *(f"[{m}] {t.text}" if options.moves else t.text for t, m in run))
    if options.show:
        return
    measured = [measure_dialogue(t, load_conversation(knowledge, options.lang)) for t in transcripts]
    for figure in FIGURES:
        values = [value for row in measured if (value := getattr(row, figure)) is not None]
        print(f"{figure}: {mean(values):.3f}, from {min(values):.3g} to {max(values):.3g}")
    print(f"shared 5-grams: {shared_five_grams(transcripts):.3f}")
    print("never reached:", ", ".join(sorted(unreached)) or "none")
    print(f"contradicted: {faults.total()}")
    for reason, count in faults.most_common():
        print(f"  {count} x {reason}: {examples[reason]}")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
