def is_balanced(text: str) -> bool:
    unclosed = []
    for c in text:
        if c in "([":
            unclosed.append(c)
        elif unclosed and unclosed[-1] + c in ("()", "[]"):
            unclosed.pop()
        else:
            return False
    return not unclosed


print("yes" if is_balanced(input().strip()) else "no")
