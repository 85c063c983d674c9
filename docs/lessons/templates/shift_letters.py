code, result = input(), ""
shift = int(code[-1])
for c in code:
    if "a" <= c <= "z":
        place = ord(c) - ord("a")
        result += chr(ord("a") + (place + shift) % 26)
print(result + ":" + str(shift))
