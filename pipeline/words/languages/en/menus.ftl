## The title screen

title-results = Results: { $name }, level { $level }
# A run with one life; one that goes on after 0 HP; and one that takes every question.
run-classic = Classic run
run-classroom = Relaxed run
run-mastery = Mastery run
title-quit = Quit
# The button that declines to erase a run.
confirm-keep = Keep it

## Entering a name

name-prompt = What is your name?
name-hint = Type it, or pick the letters.
name-default = Player
name-start = Start
name-delete = Delete

## The Collection of beaten opponents

collection-next = Next ▶
collection-previous = ◀ Previous
collection-place = Map { $map } of { $maps }: { $name }
collection-tally = { $caught } of { $total } collected · { $defeated } in this run ★
collection-duels = Duels won
collection-seen = Questions seen
collection-unmet = Somebody is waiting on map { $map }, { $name }.

## High scores

scores-headline = High scores
scores-quiz = Quiz run
scores-quiz-row = Level { $level } · { $points } XP
# $level counts the levels cleared.
scores-reaper-row = { $level } cleared · { $points } damage
scores-none = No scores yet. The top spot is yours for the taking.

## Settings

settings-off = Off
settings-on = On
settings-music = Music
settings-effects = Effects
settings-full-screen = Full screen
settings-text-size = Text size
settings-reduced-motion = Reduced motion
settings-sample = Questions look like this.
settings-done = Done
