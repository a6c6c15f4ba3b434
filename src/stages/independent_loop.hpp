#pragma once

/// Before a loop: what one turn writes, no other reads, so it can be vectorised with no checks.
#ifdef __clang__
#define EMBERSCOPE_INDEPENDENT_LOOP
#else
#define EMBERSCOPE_INDEPENDENT_LOOP _Pragma("GCC ivdep")
#endif
