"""The table of GCC's errors, each with a sentence that says what to write. The first fit counts."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ojsuite.core.messages import deferred


class Place(Enum):
    """Which line has to change."""

    ERROR = auto()  # The compiler names it.
    STATEMENT_BEFORE = auto()
    OPEN_BRACE = auto()
    OPEN_BRACKET = auto()  # The compiler names it, and it has more ( than ).
    OWN_DECLARATION = auto()  # One of the error's notes names it.
    NAME_LIKE_IT = auto()
    LAST_LINE = auto()
    NOWHERE = auto()


class Slip(NamedTuple):
    error: str  # It matches the start of the error, with ' for each quote. Its groups are fields.
    sentence: str
    # The next three are patterns too, in which NAME stands for the group `name`.
    line: str = ""  # The line that has to change must have this.
    unless: str = ""  # The source must not have this anywhere.
    at: str = ""  # The line is where this is found, as near above the error as it can be.
    place: Place = Place.ERROR  # If `at` is empty, this says which line it is.
    gist: str = ""
    fields: Mapping[str, str] = {}


def unknown(names: str) -> str:
    """Return the pattern of each way in which C or C++ says that it knows no such name."""
    return (
        r"(?:undefined reference to |implicit declaration of function |unknown type name "
        r"|(?='\w+' (?:was not declared|undeclared|does not name a|is not a member of 'std')))"
        rf"'(?P<name>{names})[(']"
    )


# Each header, with those of its names that pupils use.
CPP_HEADERS = {
    "iostream": "cin|cout|cerr|endl",
    "algorithm": "sort|stable_sort|reverse|unique|min|max|swap|fill|lower_bound|upper_bound"
    "|next_permutation|min_element|max_element|__gcd",
    "iomanip": "setw|setfill|setprecision",
    "string": "string|getline|to_string",
    "vector": "vector",
    "queue": "queue|priority_queue",
    "stack": "stack",
    "deque": "deque",
    "map": "map|multimap",
    "set": "set|multiset",
    "unordered_map": "unordered_map",
    "sstream": "stringstream",
}
C_HEADERS = {
    "stdio.h": "printf|scanf|puts|getchar|putchar|fgets|freopen|stdin|stdout|EOF",
    "string.h": "memset|memcpy|strlen|strcmp|strcpy|strcat",
    "math.h": "sqrt|pow|ceil|floor|fabs|log2|log10",
    "stdlib.h": "abs|rand|srand|malloc|exit|atoi",
    "limits.h": "INT_MAX|INT_MIN|LLONG_MAX|LLONG_MIN",
    "stdbool.h": "bool|true|false",
}
# A name counts as the library's only if it is used as such, since a variable may be called max.
AS_THE_LIBRARYS = (
    r"\bNAME\b\s*(\(|<\s*[\w:, ]+[<>]|<<|>>|\w)|(?=NAME)(endl|std\w+|[A-Z_]+|true|false)"
)
ADD_HEADER = deferred("{name} comes from a header; write #include <{header}> at the top")
WINDOWS_ONLY = deferred("only Windows has {name}, and most judges run Linux; use {other} instead")
NAME_TAKEN = deferred(
    "the library already has a '{name}'; give yours another name, such as '{name}_'"
)
ANY_ERROR = ""
USE = r"\bNAME\b"
NOT_IN_C = r"(?!undefined|implicit|unknown|.*undeclared)"  # Only C words its errors so.
NOT_CLOSED = deferred("a bracket is not closed on this line; add the {mark}")
NO_SEMICOLON, SEMICOLON = deferred("a ; is missing at the end of this line"), deferred("missing ;")
IN_LIBRARY = r"[\s\S]*?[/\\]include[/\\]"
EXPECTED = r"expected (?!.*'\)' before)(?:initializer|.*';'.*?) before (?:'(?P<name>[^']+)')?"

# fmt: off
SLIPS = (
    # A statement outside a function is taken for a declaration, so this must come first.
    Slip(r"'(?P<name>\w+)' does not name a type|expected (identifier or '\('|unqualified-id) before "
         r"'(return|for|while|if|else|do)'|expected (declaration|identifier or '\(') before '}'",
         deferred("this line is outside every function; move it into one, "
                  "or remove a }} too many that comes before it"),
         line=r"^\s*(NAME\s*(<<|>>|[=+\[(.-])|(return|for|while|if|else|do)\b|})"),

    # These are about headers, and about what the library has.
    Slip(r"'?(?P<name>(?i:windows|conio|tchar|io|direct|process)\.h)\b",
         deferred("only Windows has {name}, and most judges run Linux; remove this line, "
                  "and whatever needs it, such as Sleep or getch"), gist="{name}"),
    Slip(r"(?P<name>\S+): No such file",
         deferred("the header {name} was not found; check its spelling, and that the name of a "
                  "C++ file ends in .cpp")),
    Slip(ANY_ERROR,
         deferred("write this line as #include <...>, with the header's name in the brackets"),
         line=r"(?i)^\W*(\w*\s*<[\w/+]+\.h\b|inc\w*\s*<[\w/+.]+>\s*$)|^\s*#\s*inc"),
    Slip(unknown("gets"),
         deferred("gets is no longer in the language; read a line with fgets(s, sizeof s, stdin), "
                  "which keeps the newline, or with cin.getline(s, sizeof s)"),
         gist="gets", at=USE),
    Slip(unknown("_?[il]toa"), WINDOWS_ONLY, gist="{name}", at=USE,
         fields={"other": 'sprintf(s, "%d", n)'}),
    Slip(unknown("__int64"), WINDOWS_ONLY, gist="{name}", fields={"other": "long long"}),
    Slip(unknown("_?strrev"), WINDOWS_ONLY, gist="{name}", at=USE,
         fields={"other": "reverse(s, s + strlen(s))"}),
    Slip(unknown("scanf_s"), WINDOWS_ONLY, gist="{name}", at=USE,
         fields={"other": "scanf"}),
    Slip(NOT_IN_C + unknown("|".join(CPP_HEADERS.values())),
         deferred("{name} belongs to std; write using namespace std; after the #include lines"),
         line=rf"^(?!.*std::NAME).*({AS_THE_LIBRARYS})", unless=r"using\s+namespace\s+std"),
    *(Slip(NOT_IN_C + unknown(names), ADD_HEADER,
           AS_THE_LIBRARYS, rf"<{header}>|<bits/stdc", fields={"header": header})
      for header, names in CPP_HEADERS.items()),
    *(Slip(unknown(names), ADD_HEADER, AS_THE_LIBRARYS, rf"<{header}>|<bits/stdc", fields={"header": header})
      for header, names in C_HEADERS.items()),
    Slip(rf"'[^'\n]*?(?P<name>\w+)[ \[\]\d]*' redeclared as different kind{IN_LIBRARY}",
         NAME_TAKEN, gist=deferred("name taken")),
    Slip(rf"reference to '(?P<name>\w+)' is ambiguous{IN_LIBRARY}",
         NAME_TAKEN, gist=deferred("name taken"), place=Place.OWN_DECLARATION),
    Slip(r"no match for 'operator<' \(operand types are '(?:const )?(?P<name>\w+)' and '(?:const )?(?P=name)'",
         deferred("nothing says which of two {name} values comes first; give it an operator<, "
                  "or give sort a function that compares them, as in sort(a, a + n, cmp)")),
    Slip(r"no match for 'operator(<<' \(operand types are 'std::i|>>' \(operand types are 'std::o)stream",
         deferred("the arrows point the wrong way; write cin >> x to read, and cout << x to print")),
    Slip(r".*unresolved overloaded function type|no match for 'operator[<>]' .*ostream"
         r"|unable to find string literal operator",
         deferred("cout needs << before each thing, and cin needs >> and takes no endl; "
                  "put a calculation in brackets, as in cout << (a ^ b) << endl"),
         line=r"\b(cin|cout)\b"),
    Slip(r"no matching function for call to '(?P<name>min|max)\((?P<one>[\w ]+)&?, (?!(?P=one)&?\))(?P<other>[\w ]+)&?\)",
         deferred("{name} needs two values of one type, but gets {one} and {other}; "
                  "convert one, as in {name}(x, 0LL) or {name}((long long)x, y)")),

    # These are about names.
    Slip(r"undefined reference to '(?:Win)?(?P<name>[mM]ain)\b",
         deferred("the program starts at a function named main; check the spelling of this one"),
         place=Place.NAME_LIKE_IT),
    Slip(r"undefined reference to '(Win)?[mM]ain\b",
         deferred("the file ends with no function main, where a program starts; "
                  "write int main() {{ ... }}"), place=Place.LAST_LINE),
    Slip(r"'::main' must return",
         deferred("this #define changes the int of main too; write signed main()"),
         at=r"#\s*define\s+int\s"),
    Slip(r"'::main' must return", deferred("main must return an int; write int main()")),
    Slip(unknown(r"\w*[\u4e00-\u9fff]\w*"),
         deferred("{name} is read as code; if it is a comment, put // before it")),
    Slip(unknown(r"\w+"),
         deferred("{name} exists only inside this for, and is used after it; put the loop's "
                  "statements in {{ }} with no ; after the ), or declare {name} before the for"),
         at=r"\bfor\s*\(\s*[\w ]+ NAME\s*=", unless=r"\bfor\s*\(\s*NAME\b"),
    Slip(unknown(r"\w+") + r".*did you mean '(?P<other>\w+)'",
         deferred("{name} is not declared here; if you meant {other}, write that, "
                  "and if not, declare it earlier")),
    Slip(unknown(r"\w+"),
         deferred("the function {name} is used, but is not written above this line; "
                  "check its spelling and its capitals, or write it"), line=r"\bNAME\s*\("),
    Slip(r"undefined reference to '(?P<name>\w+)",
         deferred("the function {name} is used, but its body is written nowhere; "
                  "check its spelling and its capitals, or write it"), at=USE),
    Slip(r"(unknown type name |(?=.* does not name a type))'(?P<name>\w+)'",
         deferred("there is no type named {name}; check its spelling, or declare it above")),
    Slip(unknown(r"\w+"),
         deferred("{name} is not declared here; check its spelling, or declare it earlier, "
                  "in these braces or outside them")),
    Slip(r"(?:redeclaration of|redefinition of|conflicting declaration|(?=.* redeclared as)"
         r"|declaration of(?=.* shadows a parameter)) ?'[^'(\n]*?(?P<name>\w+)[ \[\]\d]*[(']",
         deferred("{name} is already declared; remove one of the two, or give it another name")),
    Slip(r"conflicting types for '(?P<name>\w+)'",
         deferred("{name} is declared or used earlier with other types; make the two agree, "
                  "and declare a function before its first use")),
    Slip(r".* has no member named '(?P<name>\w+)'",
         deferred("this value has no member {name}; check the spelling, and the value's type")),

    # These are about values.
    Slip(r"too (few|many) arguments to function '[^'(]*?(?P<name>\w+)[(']",
         deferred("{name} is given the wrong number of values; give one for each parameter")),
    Slip(r"lvalue required as left operand",
         deferred("only a variable can stand to the left of =; to compare, write ==")),
    Slip(r"invalid operands (?=.*(float|double)).*binary '?(operator)?%",
         deferred("% works only on whole numbers, and one of these is not; "
                  "use int or long long, and remember that pow and sqrt give a double")),
    Slip(r"subscripted value is neither|invalid types '[\w ]+\[[\w ]+\]' for array subscript",
         deferred("there are more [ ] here than the variable was declared with; "
                  "check its declaration, and that no other variable has its name")),
    Slip(r"array subscript is not an integer|invalid types '.*\[(double|float)\]' for array",
         deferred("an index must be a whole number; use an int for it")),
    Slip(r"assignment to expression with array type|invalid array assignment"
         r"|incompatible types in assignment of .*\]'",
         deferred("a whole array cannot be set with =; set its items one by one, or use strcpy")),
    Slip(r"variable-sized object|variably modified|array bound is not|size of array .* is not an",
         deferred("the size of this array must be a constant; write a number, as in a[1005]")),
    Slip(r"conversion from 'double' .* converted constant|size of array .* has non-integ",
         deferred("the size of an array must be a whole number; write 100005, and not 1e5 + 5")),
    Slip(r"invalid use of (non-static )?member function",
         deferred("a function is named here but not called; put () after it, as in s.size()")),
    Slip(r".* cannot be used as a function|called object .*is not a function",
         deferred("a ( follows something that is not a function; write * to multiply, "
                  "or end the statement before it with ;")),
    Slip(r"array size missing|storage size of|definition of variable with array type",
         deferred("the size of this variable is not known; give an array one, as in a[1005]")),
    Slip(r"ISO C\+\+ forbids comparison between pointer and int"
         r"|invalid conversion from 'const char\*' to 'char'",
         deferred("write one character in single quotes, as in 'a'; double quotes make a string"),
         line='""'),
    Slip(r"relocation truncated to fit",
         deferred("the global arrays take over 2 GB, too much to build at all"),
         place=Place.NOWHERE),

    # These are about punctuation.
    Slip(r"version control conflict marker",
         deferred("this line is left from a merge in git; keep one version, and delete the marks")),
    Slip(r"missing terminating", deferred("a backslash is written twice, as in '\\\\'"),
         line=r"'\\'"),
    Slip(r"missing terminating (?P<quote>.) character",
         deferred("a {quote} is opened on this line and not closed; close it")),
    Slip(r"unterminated comment", deferred("this comment never ends; close it with */")),
    Slip(r"stray '(?P<name>[#@$\\])'", deferred("{name} means nothing here; delete it")),
    Slip(r"expected", deferred("a #define takes no ; and no =; write it as #define N 100"),
         line=r"^\s*#\s*define\s+\w+\s*(=|\s\w+\s*;\s*$)"),
    Slip(r"expected.* at end of input|a function-definition is not allowed|invalid storage class",
         deferred("a }} is missing; to judge by the indentation, it should close the {{ on this line"),
         place=Place.OPEN_BRACE),
    Slip(r"a function-definition is not allowed",
         deferred("a function cannot be written inside another; move it above that one")),
    Slip(r"expected.* at end of input",
         deferred("the file ends in the middle of something; finish this line, or delete it"),
         place=Place.LAST_LINE),
    Slip(r"expected", deferred("a for has three parts with two ; between them, "
                               "as in for (i = 0; i < n; i++)"),
         line=r"\bfor\s*\((?![^;]*;[^;]*;[^;]*\)|[^;]*[^:]:[^:])(?=.*\))|\bfor\s*\(([^;)]*;){3}"),
    Slip(r"expected", deferred("else takes no condition; write else if (...), or else alone"),
         line=r"\belse\s*\(.*\)\s*{?\s*$"),
    Slip(r"'else' without a previous 'if'",
         deferred("this else follows no if; put the if's statements in {{ }}, "
                  "with no ; after its condition")),
    Slip(r"expected '}' before 'else'", deferred("a }} is missing before this else")),
    Slip(r"expected (primary-)?expression before '(\|\||&&)'",
         deferred("the whole condition goes in one pair of brackets, as in if (a == 0 || b == 0)"),
         line=r"\b(if|while)\b.*\)\s*(\|\||&&)"),
    Slip(r"expected (unqualified-id|identifier or '\(') before '{'",
         deferred("this ; cuts the function off from its body; remove it"),
         at=r";\s*{", line=r"\)\s*;"),
    Slip(r"(?P<name>break|continue) statement not within",
         deferred("{name} works only inside a loop; check the braces, and that no ; ends the loop")),
    Slip(r"expected.* before '(?P<name>and|or)'",
         deferred("C has no word {name}; write && for and, and || for or")),
    Slip(r"expected (primary-)?expression before '%'",
         deferred("scanf needs & before each variable, and not %"), line=r'\bscanf\s*\(\s*"".*%'),
    Slip(r"(invalid suffix \"|unable to find numeric literal operator 'operator\"\")[a-zA-Z]",
         deferred("a letter follows a number; write 2 * n to multiply, "
                  "and start a name with a letter")),
    Slip(r"expected '\(' before", deferred("a condition stands in brackets, as in if (a > b)"),
         line=r"\b(if|while|switch)\b(?!\s*\()"),
    Slip(r"expected (';'|',' or ';'|statement) before '\)'",
         deferred("this line has a ) too many; remove it, or add its (")),
    Slip(r"expected", NOT_CLOSED, line=r"[;{]\s*$", place=Place.OPEN_BRACKET, fields={"mark": ")"}),
    Slip(r"expected '(?P<mark>[)\]])' before '[;{}]'", NOT_CLOSED),
    Slip(r"expected ';' (after|at end of)", NO_SEMICOLON, gist=SEMICOLON),
    Slip(r"expected (initializer|'=', .*) before '(?P<name>\w+)'", NO_SEMICOLON, gist=SEMICOLON,
         at=r"}[ \t\r]*\n\s*\w+\s+NAME\b"),
    Slip(EXPECTED, NO_SEMICOLON, gist=SEMICOLON,
         line=r"^(?!\s*#).*[^;{,\s]\s*$", place=Place.STATEMENT_BEFORE),
    Slip(r"expected (primary-)?expression before '(?P<name>[^']+)'",
         deferred("a value is missing before '{name}'; write a number or a variable there")),
    Slip(r"expected (?:initializer|.*'[;)\]]'.*?) before '(?P<name>[^']+)'",
         deferred("something is missing before '{name}'; add the operator, the comma "
                  "or the ; that belongs there")),
    Slip(r"expected (?:initializer|.*'[;)\]]'.*?) before (numeric|string) constant",
         deferred("something is missing before a number or a string; add the operator, "
                  "the comma or the ; that belongs there")),
)
# fmt: on
