name: Bug
description: Something does not work as the docs say
body:
  - type: markdown
    attributes:
      value: Never paste a token or a database URL. For a security flaw, follow SECURITY.md and do not use this form.
  - type: textarea
    id: what
    attributes:
      label: What happened
      description: The command or button, what you expected, and what you saw. Say if it was on a phone.
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The output of doctor
      description: >-
        Run `npx wordle-bot doctor --channel LINK` with the link of the channel where it happened. The output holds no
        token and no member's name. If you do not host the bot, say so, and paste the end of `/wordle-admin settings`.
      render: text
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: The bot's log
      description: Any warnings and errors from around that time.
      render: text
