# The demo's model. Its first edit is wrong on purpose, to show the loop that repairs the tests.
steps:
  plan:
    - run: cat prices.py test_prices.py
    - say:
        verdict: ready
        title: Take a discount as a percentage
        plan: "`discounted` subtracts the percentage as if it were money. Scale the price instead."
  implement:
    - patch: |
        *** Begin Patch
        *** Update File: prices.py
        @@
        -    return price - percent
        +    return price * percent / 100
        *** End Patch
    - say: {commit_message: Scale the price by the discount, summary: The price is now scaled.}
  fix_tests:
    - patch: |
        *** Begin Patch
        *** Update File: prices.py
        @@
        -    return price * percent / 100
        +    return price * (100 - percent) / 100
        *** End Patch
    - say: {commit_message: Keep what is left after the discount, summary: It kept the wrong part.}
  review:
    - run: git log --oneline --patch -2
    - say: {verdict: approve}
  audit:
    - say: {verdict: complete}
