#include "runtime/compute/Elementwise.h"

#include <cmath>

namespace netloupe::interpreter {
namespace {

/// Elements that are handled at once where a copy is needed.
constexpr std::int64_t pieceLength = 512;

/// Apart from leading axes of size 1.
bool endsWith(const Shape& whole, const Shape& end)
{
    const auto first = std::ranges::find_if(end, [](std::int64_t size) { return size != 1; });
    return std::equal(first, end.end(), whole.end() - (end.end() - first));
}

Range<float> realSpan(Affine affine)
{
    return {affine.scale * float(INT16_MIN - affine.zero), affine.scale * float(INT16_MAX - affine.zero)};
}

} // namespace

Pairing::Pairing(const Call& call, ElementType outputType)
    : a(call.input(0)), b(call.input(1, a.type())),
      output(call.output(outputType, broadcastShape(a.shape(), b.shape()))),
      m_threads(call.machine().threads),
      m_walk(std::make_shared<Walk>(
          Walk(output.shape(), {broadcastStrides(a.shape(), output.shape()),
                                broadcastStrides(b.shape(), output.shape()), stridesOf(output.shape())})))
{
}

void Pairing::forEachPeriodicRun(const Operand& periodic, Run visit) const
{
    const bool isFirst = &periodic == &a;
    const std::byte* other = (isFirst ? b : a).read();
    std::byte* out = output.write();
    const std::int64_t piece = pieceLength / periodic.count() * periodic.count();
    alignas(64) std::byte repeated[pieceLength * 16 + Memory::slack];
    fillElements(repeated, piece / periodic.count(), periodic.read(), periodic.bytes());
    m_threads.forEachRange((output.count() + piece - 1) / piece, 2 * piece,
                           [&](std::int64_t first, std::int64_t end) {
                               for (std::int64_t at = first * piece; at < end * piece; at += piece) {
                                   const std::byte* values = other + at * a.width();
                                   visit(isFirst ? repeated : values, isFirst ? values : repeated,
                                         out + at * output.width(), std::min(piece, output.count() - at));
                               }
                           });
}

void Pairing::forEachRun(Run visit) const
{
    if (const Operand& smaller = a.count() < b.count() ? a : b;
        smaller.count() <= pieceLength / 2 && output.count() > pieceLength &&
        std::max(a.count(), b.count()) == output.count() && endsWith(output.shape(), smaller.shape()))
        return forEachPeriodicRun(smaller, visit);
    const std::byte* first = a.read();
    const std::byte* second = b.read();
    std::byte* out = output.write();
    const std::int64_t width = a.width();
    const bool repeatsA = m_walk->steps()[0] == 0;
    const bool repeatsB = m_walk->steps()[1] == 0;
    m_threads.forEachRange(m_walk->count(), 2, [&](std::int64_t begin, std::int64_t end) {
        alignas(64) std::byte repeated[pieceLength * 16 + Memory::slack];
        m_walk->forEachRow(begin, end, [&](const Walk::Offsets& at, std::int64_t length) {
            const std::byte* x = first + at[0] * width;
            const std::byte* y = second + at[1] * width;
            const std::int64_t piece = repeatsA || repeatsB ? std::min(length, pieceLength) : length;
            if (repeatsA || repeatsB)
                fillElements(repeated, piece, repeatsA ? x : y, width);
            for (std::int64_t done = 0; done < length; done += piece)
                visit(repeatsA ? repeated : x + done * width, repeatsB ? repeated : y + done * width,
                      out + (at[2] + done) * output.width(), std::min(piece, length - done));
        });
    });
}

void Pairing::forEachWidenedRun(WidenedRun visit) const
{
    forEachRun([&](const std::byte* x, const std::byte* y, std::byte* out, std::int64_t count) {
        std::int32_t first[pieceLength];
        std::int32_t second[pieceLength];
        for (std::int64_t done = 0; done < count; done += pieceLength) {
            const std::int64_t length = std::min(pieceLength, count - done);
            widen(a.type(), x + done * a.width(), length, first);
            widen(b.type(), y + done * b.width(), length, second);
            visit(first, second, length);
            narrow(output.type(), first, length, out + done * output.width());
        }
    });
}

Eval Pairing::addOnGrid(const QuantisedSum& sum) const
{
    if (a.width() == 2)
        return applyWidened({sum.lowest, sum.highest}, [sum](std::int32_t x, std::int32_t y) {
            return sum.scaleSum(sum.onGrid(x, y)) + sum.zero;
        });
    return [pair = *this, sum, add = simdLoops().addBytes] {
        pair.forEachRun([&](const std::byte* x, const std::byte* y, std::byte* out, std::int64_t count) {
            add(sum, pair.a.type() == ElementType::Int8 ? 0x80 : 0, x, y, count, out);
        });
    };
}

template <class Real>
InterpolatedTable::InterpolatedTable(std::type_identity_t<FunctionRef<Real(Real)>> function,
                                     Range<Real> inputs, Range<Real> outputs)
{
    constexpr int steps = 512;
    const Real step = (inputs.high - inputs.low) / steps;
    const Real inverse = 65536 / (outputs.high - outputs.low);
    const auto store = [&](Real entry) {
        m_entries.push_back(std::int16_t(std::isnan(entry) ? 0 : Range<Real>{INT16_MIN, INT16_MAX}(entry)));
    };
    const auto position = [&](int index) { return std::fma(Real(index), step, inputs.low); };
    for (int i = 0; i < steps; ++i) {
        // Each entry gives up half the error that interpolation makes in the middle of its interval.
        const Real start = std::round(function(position(i)) * inverse);
        const Real middle = std::round(function(position(i) + step / 2) * inverse);
        const Real interpolated = std::round(std::fma(function(position(i + 1)), inverse, start) / 2);
        store(start - std::round((interpolated - middle) / 2));
    }
    store(std::round(function(inputs.high) * inverse));
}

template InterpolatedTable::InterpolatedTable(FunctionRef<float(float)>, Range<float>, Range<float>);
template InterpolatedTable::InterpolatedTable(FunctionRef<double(double)>, Range<double>, Range<double>);

std::int32_t InterpolatedTable::operator()(std::int32_t stored) const
{
    const int index = 256 + (stored >> 7);
    const auto slope = std::int16_t(m_entries[index + 1] - m_entries[index]);
    return std::int16_t(m_entries[index] + ((slope * (stored & 0x7f) + 64) >> 7));
}

Eval mapThroughTable(const Call& call, FunctionRef<float(float)> function)
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    // Past this ratio, one interval of the table would span the output's whole range.
    if (input.width() == 2 && to.scale > from.scale / 256 && std::isnormal(to.scale))
        return mapStored(input, output, InterpolatedTable(function, realSpan(from), realSpan(to)));
    const Range<std::int32_t> range = storedRange(input.type());
    std::vector<std::int32_t> entries(range.high - range.low + 1);
    for (std::int32_t stored = range.low; stored <= range.high; ++stored) {
        const float real = function(from.scale * float(stored - from.zero));
        const float result = std::round(std::isnormal(to.scale) ? real * (1 / to.scale) : real / to.scale);
        entries[stored - range.low] =
            std::isnan(result) ? INT32_MIN : std::int32_t(Range<float>{-1e6, 1e6}(result)) + to.zero;
    }
    return mapStored(input, output,
                     [entries, range](std::int32_t stored) { return entries[stored - range.low]; });
}

} // namespace netloupe::interpreter
