"""Brute force: go through the calendar a day at a time."""

from __future__ import annotations

from datetime import date, datetime

first, last = (datetime.strptime(input(), "%Y%m%d").toordinal() for _ in range(2))
days = (str(date.fromordinal(day)).replace("-", "") for day in range(first, last + 1))
print(sum(day == day[::-1] for day in days))
