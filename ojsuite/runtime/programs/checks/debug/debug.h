// In the checked build, GCC's library finds this file before its own of the same name.
// It adds one check of the library's debug mode: no item may be sorted before itself.
// The whole of that mode would take ten times as long to build.
#include_next <debug/debug.h>

#if defined(__ELF__) && !defined(_GLIBCXX_DEBUG) && (__GNUC__ >= 9 || __clang_major__ >= 9)
#ifndef OJSUITE_CHECK_COMPARISON

// No header is included for these, or a program that forgot that header would compile.
extern "C" char *ojsuite_getenv(const char *) __asm__("getenv");
extern "C" void ojsuite_perror(const char *) __asm__("perror");

// The check makes one more comparison, which a program could notice, so it must be asked for.
// Other functions, such as max_element, do what the program wants even with <=.
inline bool ojsuite_is_checked(const char *function) {
    bool is_sort = !__builtin_strcmp(function, "sort") ||
                   !__builtin_strcmp(function, "stable_sort") ||
                   !__builtin_strcmp(function, "nth_element");
    return is_sort && ojsuite_getenv("OJSUITE_CHECK_COMPARISON");
}

#define OJSUITE_CHECK_COMPARISON(first, last, is_before_itself)                       \
    if (!__builtin_is_constant_evaluated() && ojsuite_is_checked(__func__) &&         \
        first != last && bool(is_before_itself)) {                                    \
        ojsuite_perror("Error: comparison doesn't meet irreflexive requirements");    \
        __builtin_abort();                                                            \
    }

#undef __glibcxx_requires_irreflexive
#undef __glibcxx_requires_irreflexive_pred
#define __glibcxx_requires_irreflexive(first, last) \
    OJSUITE_CHECK_COMPARISON(first, last, *first < *first)
#define __glibcxx_requires_irreflexive_pred(first, last, is_less) \
    OJSUITE_CHECK_COMPARISON(first, last, is_less(*first, *first))

#endif
#endif
