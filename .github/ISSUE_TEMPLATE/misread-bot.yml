name: A review bot is misread
description: The gate missed or misgraded a bot's finding, or does not know the bot.
labels: [bug]
body:
  - type: input
    id: login
    attributes:
      label: The bot's login
      placeholder: coderabbitai[bot]
    validations: { required: true }
  - type: textarea
    id: post
    attributes:
      label: The bot's raw post
      description: >-
        The gate reads markup that the page does not show, so a screenshot or copied text will not do. Use
        `gh api repos/OWNER/REPO/pulls/N/reviews` for reviews, `pulls/N/comments` for threads, or `issues/N/comments`
        for plain comments. Take out what is private: the post may become a test.
      render: json
    validations: { required: true }
  - type: textarea
    id: reading
    attributes:
      label: What did the gate make of it, and what should it have?
    validations: { required: true }
