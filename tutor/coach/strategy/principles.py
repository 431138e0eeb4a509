"""The lessons that a hint can draw: what to ask yourself, and the rule of thumb that answers it.

They name no bower, ace or partner unless only games that have one can reach them.
"""

from enum import Enum

_WHOSE_TRICK = "Whose trick is it so far, and could that change?"
_HOW_HIGH = "How high a card does this trick need?"
_LEAST_MISSED = "Which of your cards would you miss least?"
_TRUMP_OR_NOT = "Who gains if trumps are led?"
_WHICH_WINS = "Which of your cards can win a trick by itself?"
_WHO_IS_OUT = "Has anyone run out of a suit?"
_COUNT = "Count your trumps and your top side cards: how many tricks can you see?"
_ALL_FIVE = "Could you take all five tricks with no help?"
_THE_SCORE = "Look at the score: what would end the game?"
_THE_UP_CARD = "Which side would that help, and how many tricks can you see?"
_WORTH_KEEPING = "Which of your cards are likely to take a trick?"


class Principle(Enum):
    def __init__(self, question: str, maxim: str) -> None:
        self.question, self.maxim = question, maxim

    # Playing to a trick
    PARTNERS_TRICK = (
        _WHOSE_TRICK,
        "A trick counts the same whichever partner wins it. Don't spend a good card on one that "
        "your side is likely to take anyway.",
    )
    PROTECT_PARTNER = (
        _WHOSE_TRICK,
        "When your partner's card may not hold and an opponent is still to play, go in higher.",
    )
    TAKE_THE_LEAD = (
        "Who should lead to the next trick?",
        "Overtake your partner when the next lead is better made from your hand.",
    )
    TAKE_IT = (
        _WHOSE_TRICK,
        "Take a trick from the other side while you can. With only five tricks, a card saved for "
        "later often never wins.",
    )
    TRUMP_IT = (
        "You can't follow suit. What are your trumps for?",
        "When you can't follow suit, even the lowest trump beats the highest side card.",
    )
    PLAY_HIGH = (
        _HOW_HIGH,
        "With an opponent still to play, go high enough to make the trick hard or dear to win.",
    )
    TRUMP_HIGH = (
        "Could anyone after you trump this trick too?",
        "When a player after you may be out of the suit as well, trump high if you can spare it.",
    )
    WIN_CHEAPLY = (
        _HOW_HIGH,
        "Use the lowest card that does the job, and keep the higher one for another trick.",
    )
    SECOND_HAND_LOW = (
        "Who else could win this trick for your side?",
        "With your partner still to play, it can pay to play low and save your strength.",
    )
    SAVE_THE_TRUMP = (
        "Is this the best trick to spend a trump on?",
        "A trump that will win later anyway can wait. Use this trick to be rid of a loser.",
    )
    AVOID_OVERTRUMP = (
        _WHO_IS_OUT,
        "Don't spend a good card in front of an opponent who can trump over it.",
    )
    # What to let go of
    LOSE_LOW = (
        _LEAST_MISSED,
        "When a card isn't going to win the trick, give up the lowest and keep the higher.",
    )
    KEEP_TRUMPS = (
        _LEAST_MISSED,
        "Keep your trumps: even a low one can win a trick when you run out of a suit.",
    )
    KEEP_WINNERS = (
        _LEAST_MISSED,
        "Keep a card that is the highest left in its suit, and let go of one that can be beaten.",
    )
    MAKE_A_VOID = (
        "Could you run out of a suit?",
        "While you hold a trump, make a void: with none of a side suit, you can trump it.",
    )
    SHORTEN = (
        "Could you come closer to running out of a suit?",
        "While you hold a trump, throw from your shorter side suit, so as to trump it sooner.",
    )
    KEEP_THE_GUARD = (
        "Does one of your high cards need a low one beside it?",
        "The second-best card of a suit needs a low card to guard it, or the best card catches it.",
    )
    KEEP_A_LIVE_SUIT = (
        "Which suits is the other side likely to lead?",
        "A side card wins only if its suit is led. Keep the suit that the other side may hold.",
    )
    COVER_MORE_SUITS = (
        _LEAST_MISSED,
        "A side suit seldom goes round twice, so a second card in it is worth less than your only "
        "card in another.",
    )
    KEEP_THE_BETTER_CHANCE = (
        _LEAST_MISSED,
        "Count the higher cards still out, and keep the card that fewer of them beat.",
    )
    KEEP_THE_SAFER_WINNER = (
        "Which of your winners is the likelier to be trumped?",
        "Of two side winners, keep the one with more of its suit still out for others to follow.",
    )
    KEEP_WHAT_PARTNER_THROWS = (
        "What has your partner thrown away?",
        "Share out the suits: keep the one that your partner throws, and throw the others.",
    )
    VOID_NEXT = (
        "Which suit is your partner likely to lead?",
        "Against a loner, make a void in next: it is the shortest suit, and the usual lead.",
    )
    KEEP_A_LONG_SUIT = (
        _LEAST_MISSED,
        "Keep a strong suit together: once its high card has won, the next one often wins too.",
    )
    # Leading
    DRAW_TRUMPS = (
        _TRUMP_OR_NOT,
        "With strong trumps or side winners, lead trumps early. Each round draws out trumps that "
        "could have taken your side cards.",
    )
    TRUMP_TO_PARTNER = (
        _TRUMP_OR_NOT,
        "When your partner named trump, lead one. It lets your partner draw the defenders' trumps.",
    )
    CASH_TOP_TRUMP = (
        _WHICH_WINS,
        "The highest trump wins the trick, keeps the lead, and draws a trump from anyone with one.",
    )
    WINNERS_FIRST = (
        "In which order should you play your winners and your losers?",
        "Lead sure winners before a doubtful card: an opponent may throw away what would beat it.",
    )
    NEED_THE_REST = (
        "How many of the remaining tricks do you need?",
        "When you need every trick that is left, lead your trump first and your weakest card last.",
    )
    STOP_DRAWING = (
        "Who can still hold a trump?",
        "Stop leading trumps once the other side has none. Yours will win whenever you need them.",
    )
    NO_TRUMP_ON_DEFENCE = (
        _TRUMP_OR_NOT,
        "On defence, lead a side suit. The maker usually has the best trumps, and yours do more "
        "by trumping in.",
    )
    HOLD_TRUMPS_BACK = (
        _TRUMP_OR_NOT,
        "A trump that can be beaten does more by trumping a side suit than by being led.",
    )
    KEEP_AN_ENTRY = (
        "How will you get the lead back?",
        "The highest trump will win whenever you play it. Keep it to win back the lead.",
    )
    FORCE_OUT = (
        "Which of your cards is the hardest to beat?",
        "Lead the card that fewer others can beat: it either wins or costs them a higher one.",
    )
    LEAD_LOW = (
        "If this lead loses, what will you have left?",
        "A middling card wins more often when its suit is led to you. Lead a weaker one instead.",
    )
    LOW_TO_PARTNER = (
        "Who is likely to hold the high trumps?",
        "Lead low towards your partner's trumps, so that two high ones don't fall on one trick.",
    )
    CASH_A_WINNER = (
        _WHICH_WINS,
        "Lead a side suit's highest card early, while the others are still likely to follow suit.",
    )
    SHORTER_ACE = (
        "Which suit are the others most likely to hold?",
        "With two side winners, lead the one from your shorter suit: it is less often trumped.",
    )
    LEAD_NEXT = (
        "Which suit is your partner most likely to be out of?",
        "Lead next for your partner to trump: it is a card short, and the suit most often voided.",
    )
    SPARE_PARTNERS_TRUMPS = (
        _TRUMP_OR_NOT,
        "A trump lead draws your partner's trumps too. Apart, yours and theirs can each win.",
    )
    PLAY_FOR_PARTNER = (
        "How could your partner take a trick?",
        "Play for both hands: the best card may be the one that lets your partner win a trick.",
    )
    TIMING = (
        "Which cards will you want to have left after this trick?",
        "Think a trick ahead: who will lead next, and which of your cards can win then?",
    )
    SAVE_THE_STOPPER = (
        "Which card might stop the loner at the end?",
        "Against a loner, keep a single side winner for the last trick, and lead something else.",
    )
    SAVE_THE_WINNER = (
        "Is your side winner safer now, or later?",
        "A side winner is safer once trumps have gone. Until then, you can lead a loser instead.",
    )
    DONT_UNDERLEAD = (
        "In which suit do you already hold the highest card?",
        "Don't lead low from a suit whose highest card you hold. Lead that card, or another suit.",
    )
    GIVE_A_RUFF = (
        _WHO_IS_OUT,
        "Lead a suit that your partner has run out of, so that your partner can trump it.",
    )
    AVOID_THEIR_VOID = (
        _WHO_IS_OUT,
        "Don't lead a suit that an opponent has run out of and can trump.",
    )
    FORCE_A_TRUMP = (
        _WHO_IS_OUT,
        "Lead a suit that an opponent has run out of: it either wins or costs them a trump.",
    )
    LEAD_THE_SAFER_SUIT = (
        "Which suit are the others most likely to hold?",
        "The more cards of a suit are still out, the less likely it is to be trumped.",
    )
    LEAD_A_SPENT_SUIT = (
        _WHO_IS_OUT,
        "Lead a suit that is nearly gone: an opponent who has to trump it has one trump fewer.",
    )
    KEEP_THE_TENACE = (
        _TRUMP_OR_NOT,
        "With a card on each side of theirs, wait to be led to: then you can win with either.",
    )
    LEAD_A_SINGLETON = (
        "Could you run out of a suit?",
        "Lead your only card of a side suit while you hold a trump, so as to trump the next one.",
    )
    BETTER_VOID = (
        "Which side suit has more cards still out?",
        "Of two singletons, let go the one whose suit the others hold more of.",
    )
    LEAD_LONG_SUIT = (
        "Which is your longest side suit?",
        "Lead from a long suit. If the first card wins or clears the way, the next may win too.",
    )
    # Bidding
    BID_ON_LENGTH = (
        _COUNT,
        "Three trumps are often enough to bid, above all with a high one or a side winner.",
    )
    COUNT_ON_PARTNER = (
        _COUNT,
        "You don't need three tricks in your own hand. Your partner usually brings one.",
    )
    BID_ON_HIGH_CARDS = (
        _COUNT,
        "High cards can make up for short trumps: top trumps and side winners take tricks.",
    )
    UP_CARD_IS_OURS = (
        _THE_UP_CARD,
        "When your side deals, the up-card is an extra trump for you, so you can bid with less.",
    )
    NEXT = (
        "What does the turned-down suit say about the dealer's side?",
        "Against the dealer, lean towards “next”, the suit of the colour that was turned down. "
        "The dealer's side passed, so it is less likely to hold those bowers.",
    )
    REVERSE_NEXT = (
        "What does the turned-down suit say about your partner's hand?",
        "When your partner turns a suit down, lean towards “reverse next”, the other colour, where "
        "your partner's bowers are more likely to be.",
    )
    BID_TO_BLOCK = (
        "What happens if you pass?",
        "Passing isn't free. A thin bid can cost less than letting the other side choose trump.",
    )
    TOO_WEAK = (
        _COUNT,
        "Makers who miss three tricks are euchred. Bid only when your trumps and side winners "
        "make three a good deal more likely than not.",
    )
    UP_CARD_IS_THEIRS = (
        _THE_UP_CARD,
        "Ordering up gives an opposing dealer a trump and a discard, so you need more to do it.",
    )
    THIRD_SEAT = (
        "What have the passes so far told you?",
        "Third seat needs a strong hand: your partner has passed, and the dealer gains a trump.",
    )
    WAIT_FOR_BETTER = (
        "Is there a suit that you would like better?",
        "When another suit is better for you, pass and hope to call it in round two.",
    )
    LET_PARTNER_CHOOSE = (
        "What happens if you pass?",
        "When your partner deals, leave a doubtful bid to them: they can see their own hand.",
    )
    LIE_IN_WAIT = (
        "What happens if you pass?",
        "A fair hand can earn more by passing: if the other side names trump, you may euchre them.",
    )
    LONGEST_SUIT = (
        "Count your trumps in each suit that you could call.",
        "Call the suit that gives you the most trumps.",
    )
    HIGHER_TRUMPS = (
        "In which suit would your trumps be highest?",
        "A high trump is surer than a side winner, which can be trumped.",
    )
    KEEP_SIDE_WINNERS = (
        "Which of your cards would win a trick even as a side card?",
        "Between equal suits, call the weaker one: the other's top card can win as a side card.",
    )
    GO_ALONE = (
        _ALL_FIVE,
        "Go alone when three tricks look safe without help and five are in reach.",
    )
    THIN_LONER = (
        "Could you take three tricks with no help?",
        "When three tricks are safe without your partner, even a slim chance of five is worth it.",
    )
    TAKE_PARTNER = (
        _ALL_FIVE,
        "Going alone pays extra only for all five tricks. With gaps, keep your partner.",
    )
    DEFEND_ALONE = (
        "Could you take three tricks with no help?",
        "Defend alone when you can see three tricks in your own hand.",
    )
    DEFEND_TOGETHER = (
        "Could you take three tricks with no help?",
        "Defend alone only with three tricks in your own hand. Two hands stop a loner more often.",
    )
    TOPS_FOR_NO_TRUMP = (
        "Would your high cards win if nobody could trump them?",
        "Call no trump with top cards in several suits: nobody can trump them.",
    )
    A_SUIT_FOR_CONTROL = (
        "Would your high cards win if nobody could trump them?",
        "Without top cards in most suits, name a trump suit: it gets you back on lead.",
    )
    # House rules
    TAKE_THE_REDEAL = (
        _WORTH_KEEPING,
        "A farmer's hand loses points on average, and a redeal costs nothing.",
    )
    GO_UNDER = (
        _WORTH_KEEPING,
        "Going under swaps three low cards for three unknown ones, and you still get to bid.",
    )
    KEEP_THE_HAND = (
        _WORTH_KEEPING,
        "Low trumps take tricks too. Claim a farmer's hand only when its cards are no use.",
    )
    GIVE_YOUR_BEST = (
        "Which of your cards would help the loner most?",
        "Give the loner your highest trump or, with none, your best side card.",
    )
    # The exchange
    PLAY_A_GOOD_HAND = (
        _WORTH_KEEPING,
        "Play a hand that is likely to take three tricks. An exchange helps your opponent too.",
    )
    LITTLE_TO_GAIN = (
        "Who would gain more from new cards?",
        "An exchange gives your opponent new cards too. Ask for one only if you gain more by it.",
    )
    STOP_WHILE_AHEAD = (
        "What did the last exchange tell you about your opponent's hand?",
        "An opponent who changed most of a hand holds what luck gave. A fair hand can beat that.",
    )
    DENY_THEM_CARDS = (
        "Who would gain more from new cards?",
        "An opponent who asks for cards is usually weak. It can pay to keep them so.",
    )
    ASK_FOR_CARDS = (
        _WORTH_KEEPING,
        "Unless three tricks are very likely, change your weak cards for new ones.",
    )
    NOTHING_TO_FEAR = (
        "What could an exchange cost you?",
        "Holding the king of trumps, you can exchange with less risk: your opponent can't draw it.",
    )
    IMPROVE_A_GOOD_HAND = (
        _WORTH_KEEPING,
        "Even a good hand can exchange, when new cards could turn three tricks into five.",
    )
    KEEP_THE_BEST = (
        _WORTH_KEEPING,
        "In an exchange, keep your trumps and any card that is the highest left in its suit.",
    )
    THROW_THE_REST = (
        _WORTH_KEEPING,
        "Change every weak side card: each new card is another chance of a trump or a winner.",
    )
    KEEP_A_FAIR_CARD = (
        _WORTH_KEEPING,
        "A side card that few others beat is often better than the unknown card that replaces it.",
    )
    # The score
    DONATE = (
        _THE_SCORE,
        "When a loner would win the other side the game and a euchre wouldn't, name trump to "
        "block it, even if you expect to be euchred.",
    )
    NO_NEED_TO_DONATE = (
        _THE_SCORE,
        "Donate only when a loner is a real danger. If you can stop one, keep the points.",
    )
    ALONE_FOR_THE_GAME = (
        _THE_SCORE,
        "When a loner's points would win the game and nothing less would, go alone more freely.",
    )
    ONE_IS_ENOUGH = (
        _THE_SCORE,
        "When making any bid wins the game, three tricks are all that you need to look for.",
    )
    NO_NEED_FOR_ALONE = (
        _THE_SCORE,
        "Don't go alone when the extra points are more than you need to win the game.",
    )
    NOTHING_TO_LOSE = (
        _THE_SCORE,
        "When any score wins the other side the game, being euchred costs nothing extra. Bid "
        "whenever that is your best chance of three tricks.",
    )
    EUCHRE_LOSES = (
        _THE_SCORE,
        "When being euchred would lose the game, a risky bid costs more than usual.",
    )
    THREE_OR_NOTHING = (
        _THE_SCORE,
        "When three tricks decide the game, take the likeliest way to three and ignore the rest.",
    )
    STOP_THE_SWEEP = (
        _THE_SCORE,
        "When only all five tricks would win the other side the game, first make sure of one.",
    )
    PLAY_THE_MATCH = (
        _THE_SCORE,
        "Play for the game, not for the most points: be careful when ahead and bold when behind.",
    )


OF_THE_SCORE = frozenset(p for p in Principle if p.question == _THE_SCORE)
OF_THE_UP_CARD = frozenset(p for p in Principle if p.question == _THE_UP_CARD)
