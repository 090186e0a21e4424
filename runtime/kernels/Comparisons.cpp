#include "runtime/compute/Elementwise.h"
#include "runtime/kernels/Kernels.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

/// Which outcomes make a comparison true.
enum Outcome : std::uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

template <class T>
bool hasOutcome(int outcomes, T x, T y)
{
    return (outcomes & (x < y ? Less : x == y ? Equal : x > y ? Greater : Unordered)) != 0;
}

Eval compareFor(const Call& call, int outcomes)
{
    const Pairing pair(call, ElementType::Bool);
    if (pair.a.type() == ElementType::Float32)
        return pair.apply<float>([=](float x, float y) { return hasOutcome(outcomes, x, y); });
    if (pair.a.type() == ElementType::Int64)
        return pair.apply<std::int64_t>(
            [=](std::int64_t x, std::int64_t y) { return hasOutcome(outcomes, x, y); });
    if (pair.a.type() == ElementType::Bool)
        return pair.apply<bool>([=](bool x, bool y) { return hasOutcome(outcomes, x, y); });
    if (!isQuantised(pair.a))
        return pair.applyWidened({},
                                 [=](std::int32_t x, std::int32_t y) { return hasOutcome(outcomes, x, y); });
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const int shift = pair.a.width() == 1 ? 8 : 14;
    // On TFLite's grid, all values of such a scale would be zero.
    if (std::min(a.scale, b.scale) < (pair.a.width() == 1 ? 0x1p-17 : 0x1p-31))
        return pair.applyWidened({}, [=](std::int32_t x, std::int32_t y) {
            return hasOutcome(outcomes, double(a.scale) * (x - a.zero), double(b.scale) * (y - b.zero));
        });
    // TFLite takes only scales below 1; larger ones are brought there together.
    const double unit = std::max(a.scale, b.scale) < 1 ? 1 : 2.0 * std::max(a.scale, b.scale);
    const Multiplier scaleA = Multiplier::of(a.scale / unit);
    const Multiplier scaleB = Multiplier::of(b.scale / unit);
    return pair.applyWidened({}, [=](std::int32_t x, std::int32_t y) {
        return hasOutcome(outcomes, scaleA((x - a.zero) << shift), scaleB((y - b.zero) << shift));
    });
}

template <int Outcomes>
Eval compare(Call& call)
{
    return compareFor(call, Outcomes);
}

Eval logicalAnd(Call& call)
{
    return Pairing(call).apply<bool>([](bool x, bool y) { return x && y; });
}

Eval logicalOr(Call& call)
{
    return Pairing(call).apply<bool>([](bool x, bool y) { return x || y; });
}

Eval logicalNot(Call& call)
{
    return mapElements<bool>(call, [](bool x) { return !x; });
}

Eval selectBy(const Call& call, const Shape& conditionShape)
{
    const Operand& condition = call.input(0, types::boolean);
    const Operand& yes = call.input(1);
    const Operand& no = call.input(2, yes.type());
    const Shape shape = broadcastShape(conditionShape, broadcastShape(yes.shape(), no.shape()));
    const Walk walk(shape, {broadcastStrides(conditionShape, shape), broadcastStrides(yes.shape(), shape),
                            broadcastStrides(no.shape(), shape)});
    return [&, &output = call.output(yes.type(), shape), walk] {
        const bool* flags = condition.read<bool>();
        const std::byte* sources[] = {nullptr, yes.read(), no.read()};
        const std::int64_t width = output.width();
        std::byte* to = output.write();
        walk.forEachRow([&](const Walk::Offsets& at, std::int64_t length) {
            for (std::int64_t i = 0; i < length; ++i, to += width) {
                const int chosen = flags[at[0] + i * walk.steps()[0]] ? 1 : 2;
                std::memcpy(to, sources[chosen] + (at[chosen] + i * walk.steps()[chosen]) * width, width);
            }
        });
    };
}

/// A vector of conditions chooses along the first axis.
Eval select(Call& call)
{
    Shape shape = call.input(0).shape();
    if (shape.size() == 1 && call.input(1).rank() > 1)
        shape.resize(call.input(1).rank(), 1);
    return selectBy(call, shape);
}

Eval selectBroadcasting(Call& call)
{
    return selectBy(call, call.input(0).shape());
}

} // namespace

KernelList comparisonKernels()
{
    using namespace types;
    constexpr TypeSet ordered = real | index;
    static constexpr Kernel kernels[] = {
        {"EQUAL", compare<Equal>, 2, ordered | boolean | ElementType::String},
        {"NOT_EQUAL", compare < Less | Greater | Unordered >, 2, ordered | boolean | ElementType::String},
        {"LESS", compare<Less>, 2, ordered},
        {"LESS_EQUAL", compare < Less | Equal >, 2, ordered},
        {"GREATER", compare<Greater>, 2, ordered},
        {"GREATER_EQUAL", compare < Greater | Equal >, 2, ordered},
        {"LOGICAL_AND", logicalAnd, 2, boolean},
        {"LOGICAL_OR", logicalOr, 2, boolean},
        {"LOGICAL_NOT", logicalNot, 1, boolean},
        {.name = "SELECT", .prepare = select, .inputs = 3, .types = any, .mainInput = 1},
        {.name = "SELECT_V2", .prepare = selectBroadcasting, .inputs = 3, .types = any, .mainInput = 1},
    };
    return kernels;
}

} // namespace netloupe::interpreter
