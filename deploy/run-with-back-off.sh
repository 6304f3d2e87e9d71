#!/bin/sh
# Runs the bot, and after a failure waits before it exits. Docker may restart a container every few seconds, and
# Discord resets a token that logs in 1,000 times in a day.
wordle-bot run &
bot=$!
trap 'kill -TERM "$bot"; wait "$bot"; exit $?' TERM INT
wait "$bot"
status=$?

if [ "$status" -ne 0 ]; then
  trap 'exit "$status"' TERM INT
  sleep 90 &
  wait
fi
exit "$status"
