"""A preview as lines of text, for a terminal."""

from collections.abc import Iterator

from larp.exchange.intake.preview import Line, Outcome, Preview, Question

_LONGEST_VALUE = 200


def report(preview: Preview) -> Iterator[str]:
    yield f"This is {preview.format}."
    for noun, lines in preview.lines.items():
        if news := [line for line in lines if line.is_news]:
            yield f"\n{noun.capitalize()}s"
            for line in news:
                yield from _line(line)
    if preview.missing:
        yield "\nMissing from the file, and kept"
        yield from (f"  {name}" for name in preview.missing)
    if preview.notes:
        yield "\nWorth knowing"
        yield from (f"  {note}" for note in preview.notes)


def _line(line: Line) -> Iterator[str]:
    gist = f": {line.gist}" if line.gist and line.outcome is Outcome.NEW else ""
    yield f"  {line.outcome:<10}{line.name}{gist}"
    details = [
        *(f"{one.label}: {_short(one.here)} -> {_short(one.file)}" for one in line.changed),
        *(f"{one.label} stays {_short(one.here)}. The file has {_short(one.file)}." for one in line.kept),
        *line.remarks,
        *(sentence for question in line.questions for sentence in _question(question)),
        *(f"Flag: {flag}" for flag in line.flags),
    ]
    yield from (f"{'':14}{detail}" for detail in details)


def _question(question: Question) -> Iterator[str]:
    yield question.sentence
    for answer, label in question.options.items():
        if answer != question.answer:
            yield f"  Or, with --answer {question.key}={answer}: {label}"


def _short(value: str) -> str:
    line = " ".join(value.split())
    return line if len(line) <= _LONGEST_VALUE else f"{line[:_LONGEST_VALUE]}…"
