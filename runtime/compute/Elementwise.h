#pragma once

#include "runtime/compute/Quantized.h"
#include "runtime/compute/Simd.h"
#include "runtime/compute/Walk.h"
#include "runtime/compute/WideVectors.h"

// Broadcasting is written once, here: a kernel gives only its function of two elements.
namespace netloupe::interpreter {

/// The first two inputs of a node, broadcast against each other, and its output.
class Pairing {
public:
    using Run = FunctionRef<void(const std::byte* a, const std::byte* b, std::byte* out, std::int64_t count)>;
    using WidenedRun = FunctionRef<void(std::int32_t* a, const std::int32_t* b, std::int64_t count)>;

    /// The inputs must have one type.
    Pairing(const Call& call, ElementType outputType);
    explicit Pairing(const Call& call) : Pairing(call, call.input(0).type()) {}

    /// Visits dense runs of matching elements, on all threads.
    void forEachRun(Run visit) const;
    /// The same for narrow integers, as int32; the results replace `a`.
    void forEachWidenedRun(WidenedRun visit) const;

    template <class T, class Function>
    Eval apply(Function function) const
    {
        return [pairing = *this, function] {
            pairing.forEachRun(
                [&](const std::byte* x, const std::byte* y, std::byte* out, std::int64_t count) {
                    withWideVectors([&] {
                        const Function local = function;
                        const auto* first = reinterpret_cast<const T*>(x);
                        const auto* second = reinterpret_cast<const T*>(y);
                        auto* results = reinterpret_cast<decltype(local(T(), T()))*>(out);
                        const std::int64_t length = count;
#pragma omp simd
                        for (std::int64_t i = 0; i < length; ++i)
                            results[i] = local(first[i], second[i]);
                    });
                });
        };
    }

    /// For a function of stored values, whose result is clamped to `range`.
    template <class Function>
    Eval applyWidened(Range<std::int32_t> range, Function function) const
    {
        return [pairing = *this, range, function] {
            pairing.forEachWidenedRun([&](std::int32_t* x, const std::int32_t* y, std::int64_t count) {
                for (std::int64_t i = 0; i < count; ++i)
                    x[i] = range(function(x[i], y[i]));
            });
        };
    }

    /// For 8 and 16 bits.
    Eval addOnGrid(const QuantisedSum& sum) const;

    const Operand& a;
    const Operand& b;
    Operand& output;

private:
    /// For an input that repeats every few elements, such as a factor for each channel.
    void forEachPeriodicRun(const Operand& periodic, Run visit) const;

    Threads& m_threads;
    std::shared_ptr<const Walk> m_walk;
};

/// An Eval that applies a function to each element of the first input, on all threads.
template <class T, class Function>
Eval mapElements(const Call& call, Function function)
{
    using Result = decltype(function(T()));
    const Operand& input = call.input(0);
    Operand& output = call.output(elementTypeOf<Result>(), input.shape());
    return [&input, &output, &threads = call.machine().threads, function] {
        const T* from = input.read<T>();
        auto* to = output.write<Result>();
        threads.forEachRange(input.count(), 2, [&](std::int64_t first, std::int64_t end) {
            withWideVectors([=] {
                const Function local = function;
#pragma omp simd
                for (std::int64_t i = first; i < end; ++i)
                    to[i] = local(from[i]);
            });
        });
    };
}

/// Applies a real function to a quantised input through the tables that TFLite builds for it: one entry for
/// each value of a byte, and 513 entries to interpolate between for int16.
Eval mapThroughTable(const Call& call, FunctionRef<float(float)> function);

/// The table for int16, over the real inputs and outputs that the stored range stands for.
class InterpolatedTable {
public:
    /// Real is float or double: the precision in which TFLite builds that operator's table.
    template <class Real>
    InterpolatedTable(std::type_identity_t<FunctionRef<Real(Real)>> function, Range<Real> inputs,
                      Range<Real> outputs);
    std::int32_t operator()(std::int32_t stored) const;

private:
    std::vector<std::int16_t> m_entries;
};

} // namespace netloupe::interpreter
