## Answering

answer-button = Answer
answer-show-keys = Show keys
answer-hide-keys = Hide keys
answer-space = space
answer-yours = Your answer
answer-right = Right answer
answer-gap = Gap { $number }
# The choices of a statement that is true or false.
answer-true = True
answer-false = False
answer-others = The other choices
# Small tags on a choice: the player ticked it, or should have.
answer-tag-yours = yours
answer-tag-missed = missed
bonus-question = ★ BONUS QUESTION: +{ $xp } XP and +{ $hp } HP ★

hint-several = Several may be right. Tick them all.
hint-pick-gap = Pick what fills the lit gap.
hint-type-gap = Type in the lit gap.
hint-match = Pick each one's partner, or drag it there.
hint-order = Pick an item, then its place. Or drag it.
hint-order-held = Now pick where it goes.
hint-number = Type a number.
hint-typed = Type your answer.

## Why an answer was not taken

refusal-almost = Almost: check the spelling
refusal-no-such-choice = There is no such choice
refusal-unfinished = Finish your answer first
refusal-not-a-number = Type a number, such as 12, -0.5 or 3/4
refusal-too-long = That is too long for an answer

## Feedback

verdict-right = Right! A direct hit.
verdict-key = This is the right answer.
# $legend is one of those below.
verdict-wrong = Missed! { $legend }
legend-one = The right answer is ticked.
legend-several = The right answers are ticked.
legend-gaps = Ticks show what was right.
legend-order = Compare the two orders.
legend-compare = Compare the two answers.

## Going over missed questions

review-none = Nothing to review
review-none-note = You have not missed a question in this run.
review-heading = Missed question { $number } of { $count }
review-asker = Asked by { $name }

## An enlarged picture

viewer-zoom = Zoom
viewer-whole = Whole
