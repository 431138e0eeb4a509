"""`euchre-tutor review`."""

import argparse
import json

from tutor.app.commands.options import add_answer_options, add_record_options
from tutor.app.commands.terminal import about, load_engine, progress_bar, records_from
from tutor.coach.review import review, seat_in
from tutor.coach.review.reports import review_data

SUMMARY = "grade one player's decisions in a deal or a match"


def add_options(parser: argparse.ArgumentParser) -> None:
    add_answer_options(parser)
    add_record_options(parser, "whose decisions (default: a record's only hand, or else S)")


def run(args: argparse.Namespace) -> None:
    records = records_from(args.file)
    for record in records:
        with about(args.file, record):
            seat_in(record, args.seat)
    load_engine()
    with progress_bar("Reviewing", "deal") as progress:
        found = review(records, args.seat, args.seed, progress=progress)
    print(json.dumps(review_data(found)) if args.json else found)
