# The demo's model. It gives up once, to show `retry`. It then leaves a file where git ignores it,
# so that the tests pass in its clone and the proof fails.
steps:
  plan:
    - run: cat prices.py test_prices.py
    - say:
        verdict: ready
        title: Take a discount as a percentage
        plan: "`discounted` subtracts the percentage as if it were money. Scale the price instead."
  implement:
    - say: {verdict: stuck, summary: Nothing says how a discounted price is rounded.}
    - patch: |
        *** Begin Patch
        *** Add File: lib/money.py
        +def to_cents(amount):
        +    return round(amount, 2)
        *** Update File: prices.py
        @@
        +from lib.money import to_cents
        +
        +
         def discounted(price, percent):
        -    return price - percent
        +    return to_cents(price * (100 - percent) / 100)
        *** End Patch
    - say: {verdict: done, commit_message: Scale the price by the discount, summary: It is scaled.}
  fix_tests:
    - run: git check-ignore --verbose lib/money.py
    - patch: |
        *** Begin Patch
        *** Update File: .gitignore
        @@
        -lib/
        +/build/lib/
        *** End Patch
    - say: {verdict: done, commit_message: Stop ignoring lib/, summary: The rule was too wide.}
  review:
    - say: {verdict: approve}
  audit:
    - say: {verdict: complete}
