#pragma once

namespace netloupe::interpreter {

#ifdef __x86_64__
template <class Loop>
[[gnu::target("avx2,fma"), gnu::flatten]] void withAvx2(const Loop& loop)
{
    // A copy, since the loop's stores of bytes might otherwise change what it has captured.
    const Loop local = loop;
    local();
}
#endif

/// Runs a plain loop, compiled for wider vectors than the baseline's if the processor has them.
template <class Loop>
void withWideVectors(const Loop& loop)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return withAvx2(loop);
#endif
    loop();
}

} // namespace netloupe::interpreter
