"""The rules in force, written out in plain English from the switches."""

from __future__ import annotations

from tutor.coach.telling.cards import rank_order
from tutor.english import counted
from tutor.rules import Rules, award_for

GAME_NAMES = {
    "euchre": "Euchre",
    "two-handed": "Two-handed Euchre",
    "ecarte": "Écarté",
    "two-handed-classic": "Two-handed Euchre (classic)",
    "ecarte-classic": "Écarté (classic)",
    "three-handed": "Three-handed Euchre",
    "tournament": "Tournament Euchre",
    "british": "British Euchre",
}


def game_name(rules: Rules) -> str:
    house = rules.changes.keys() - {"target"}
    return GAME_NAMES[rules.game] + (" with house rules" if house else "")


def describe_rules(rules: Rules) -> dict[str, list[str]]:
    """Headings, in the order of a deal, each with its sentences."""
    sections = {
        "The cards": _cards(rules),
        "Choosing trump": _bidding(rules),
        "Going alone": _alone(rules),
        "The exchange": _exchange(rules),
        "The king": _king(rules),
        "Tricks": _tricks(rules),
        "Scoring": _scoring(rules),
        "Winning": _winning(rules),
    }
    return {
        heading: kept for heading, lines in sections.items() if (kept := [*filter(None, lines)])
    }


def _when(applies: object, sentence: str) -> str:
    return sentence if applies else ""


def _cards(rules: Rules) -> list[str]:
    who = "Four play, in two teams, with partners opposite." if rules.players == 4 else "Two play."
    return [
        who,
        f"The deck has {rules.deck} cards{_when(rules.joker, ' and a joker')}. From the top, "
        f"each suit ranks {rank_order(rules)}.",
        _when(
            rules.bowers,
            "The jack of trumps (the right bower) and then the other jack of its colour (the left "
            "bower) rank above the rest of the trumps. The left bower is a trump in every way, "
            "and not a card of its printed suit.",
        ),
        _when(
            rules.joker,
            "The joker is the highest trump of all. Turned up, it stands for "
            f"{rules.joker_suit.word}.",
        ),
        "Each player gets five cards, and the next is turned up.",
    ]


def _bidding(rules: Rules) -> list[str]:
    if not rules.bidding:
        return ["The up-card's suit is trump. The card itself stays out of play."]
    first = "from the dealer's left" if rules.players == 4 else "the non-dealer first"
    keep = _when(not rules.discard_up_card, ", but not that one")
    return [
        f"In turn, {first}, each player passes or orders up the up-card's suit as trump.",
        f"If it is ordered, the dealer picks up the up-card and discards a card face down{keep}."
        if rules.pickup
        else "Nobody picks up the up-card: it stays out of play.",
        "If all pass, each in turn may name any other suit. Whoever names trump is the maker.",
        "The dealer can't pass a second time, and must name a suit (stick the dealer)."
        if rules.stick_the_dealer
        else "If all pass again, the deal is thrown in with no points.",
        _when(
            rules.natural_trump,
            "You may name only a suit that is printed on one of your five cards"
            f"{_when(rules.stick_the_dealer, ', unless you are the stuck dealer')}.",
        ),
    ]


def _alone(rules: Rules) -> list[str]:
    return [
        _when(rules.alone, "The maker may go alone, and the maker's partner then sits out."),
        _when(rules.alone and rules.pickup, "A dealer who sits out doesn't pick up or discard."),
        _when(
            rules.canadian_loner,
            "In round one, the dealer's partner may only pass or order alone (the Canadian loner).",
        ),
        _when(
            rules.defend_alone,
            "Against a lone maker, each defender in turn may choose to defend alone.",
        ),
    ]


def _exchange(rules: Rules) -> list[str]:
    if not rules.exchange:
        return []
    return [
        "The non-dealer stands, which starts play, or proposes an exchange. The dealer accepts, "
        "or refuses, which starts play.",
        "On acceptance the non-dealer discards one to five cards and draws as many from the stock. "
        "Then the dealer does the same, or keeps all five.",
        "The non-dealer may propose again while the stock lasts. Nobody may discard more cards "
        "than it holds.",
        _when(
            rules.vulnerability,
            "A non-dealer who stands without ever proposing is vulnerable, and so is a dealer who "
            "refuses the first proposal.",
        ),
    ]


def _king(rules: Rules) -> list[str]:
    ordered = _when(rules.bidding, " and its suit becomes trump")
    return [
        _when(
            rules.king,
            f"The king of trumps is worth 1 point, once a deal. If it is the up-card{ordered}, the "
            "dealer scores it. Otherwise whoever holds it as play starts shows it and scores it.",
        )
    ]


def _tricks(rules: Rules) -> list[str]:
    eldest = "The first player on the dealer's left" if rules.players == 4 else "The non-dealer"
    active = _when(rules.alone, " who isn't sitting out")
    leads = {
        "dealer-left": f"{eldest}{active} leads to the first trick.",
        "non-maker": "The player who didn't name trump leads to the first trick.",
        "loner-left": f"{eldest} leads to the first trick, but against a lone maker the first "
        f"player on the maker's left{active} does.",
    }
    forced = _when(rules.must_trump, ", or have to trump")
    return [
        leads[rules.first_lead],
        "Follow suit if you can. If you can't, "
        + (
            "play a trump if you have one."
            if rules.must_trump
            else "play any card: you needn't trump."
        ),
        _when(
            rules.must_win, f"When you follow suit{forced}, beat the best card so far if you can."
        ),
        "The highest trump wins the trick; with no trump, the highest card of the suit led. The "
        "winner leads next.",
    ]


def awards(rules: Rules) -> list[tuple[str, int]]:
    """Each way to win a deal under these rules, and what it really pays."""
    winner = (
        ("The makers take" if rules.players == 4 else "The maker takes")
        if rules.bidding
        else "Taking"
    )
    sweep = "a march" if rules.bidding else "the vole"
    ways = [
        (f"{winner} 3 or 4 tricks", award_for(rules, 3)),
        (f"{winner} all 5 ({sweep})", award_for(rules, 5)),
    ]
    if rules.alone:
        ways.append(("A lone maker takes all 5", award_for(rules, 5, alone=True)))
    if rules.bidding:
        defence = "The defenders take" if rules.players == 4 else "The other player takes"
        ways.append((f"{defence} 3 or more (a euchre)", award_for(rules, 3, defending=True)))
    if rules.defend_alone:
        ways.append(
            ("A lone defender takes 3 or more", award_for(rules, 3, defending=True, alone=True))
        )
    if rules.vulnerability:
        for tricks, taken in ((3, "3 or 4 tricks"), (5, "all 5")):
            award = award_for(rules, tricks, beat_vulnerable=True)
            ways.append((f"Taking {taken} from a vulnerable player", award))
    return [(way, award.points) for way, award in ways]


def _scoring(rules: Rules) -> list[str]:
    return [
        *(f"{way}: {counted(points, 'point')}." for way, points in awards(rules)),
        "Where two of these apply, only the higher counts."
        + _when(rules.king, " The king's point comes on top."),
    ]


def _winning(rules: Rules) -> list[str]:
    target, who = counted(rules.target, "point"), "side" if rules.players == 4 else "player"
    passes = "The deal passes to the left." if rules.players == 4 else "The deal alternates."
    if not rules.king:
        return [f"{passes} The first {who} to reach {target} wins."]
    if rules.ending == "at-once":
        return [
            f"{passes} The first to reach {target} wins on the spot, even with the king's point."
        ]
    return [
        f"{passes} A player with {target} when a deal ends wins. If both have that many, the goal "
        f"grows by {rules.target}."
    ]
