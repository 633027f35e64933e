version: 1
overrides:
  - student: a01
    sources: bb0b9dc46e1e
    rule: growth
    points: 5
    reason: Right but for the count
  - student: a01
    sources: bb0b9dc46e1e
    rule: style
    points: 3
    comment: Easy to follow.
    reason: Marked by reading
  - student: a01
    sources: bb0b9dc46e1e
    reviewed: true
    reason: Seen
  - student: a02
    sources: 8dd3c2bc9e7f
    patched: ../mended/a02
    deduct: 5
    reason: A missing semicolon
