#include "model/run/Expectation.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <cmath>
#include <cstring>

namespace netloupe {
namespace {

/// Counts differences over the items of one output.
struct Differences {
    Tolerance tolerance;
    std::int64_t compared = 0;
    std::int64_t wrong = 0;
    double largest = 0;
    QString first;

    void note(const Tensor& got, const Tensor& expected, std::int64_t at, const QString& item)
    {
        if (wrong++ == 0)
            first = item + formatted(Tr::tr("%1 instead of %2 at %3"), got.readRange(at, 1).textAt(0),
                                     expected.readRange(at, 1).textAt(0), indexAt(got.shape, at));
    }

    void addNumbers(const Tensor& got, const Tensor& expected, const QString& item)
    {
        const bool isComplex = kindOf(got.type) == TypeKind::Complex;
        forEachPiece(got, {}, [&](std::int64_t start, std::span<const double> values) {
            const std::vector<double> wanted = expected.readRange(start, std::ssize(values)).toDoubles();
            // The pieces hold magnitudes, which would hide a wrong phase.
            const auto partsOf = [&](const Tensor& tensor) {
                return converted(tensor, ElementType::Complex128)
                    .readRange(start, isComplex ? std::ssize(values) : 0);
            };
            const Array gotParts = partsOf(got);
            const Array wantedParts = partsOf(expected);
            for (std::int64_t i = 0; i < std::ssize(values); ++i) {
                if ((values[i] == wanted[i] && !isComplex) ||
                    (std::isnan(values[i]) && std::isnan(wanted[i])))
                    continue;
                using Complex = std::complex<double>;
                const double error = isComplex
                                         ? std::abs(gotParts.as<Complex>()[i] - wantedParts.as<Complex>()[i])
                                         : std::abs(values[i] - wanted[i]);
                largest =
                    std::isnan(error) ? std::numeric_limits<double>::infinity() : std::max(largest, error);
                if (!std::isfinite(error) ||
                    error > tolerance.absolute + tolerance.relative * std::abs(wanted[i]))
                    note(got, expected, start + i, item);
            }
        });
    }

    /// As doubles, large integers could pass for equal.
    void addIntegers(const Tensor& got, const Tensor& expected, const QString& item)
    {
        const bool isLarge =
            elementSize(got.type) == 8 && elementSize(expected.type) == 8 && isInteger(expected.type);
        forEachPiece(got, {}, [&](std::int64_t start, std::span<const double> values) {
            const Array gotBits = got.readRange(start, isLarge ? std::ssize(values) : 0);
            const Array wanted = expected.readRange(start, std::ssize(values));
            const std::vector<double> numbers = wanted.toDoubles();
            for (std::int64_t i = 0; i < std::ssize(values); ++i) {
                if (values[i] == numbers[i] &&
                    (!isLarge || std::memcmp(&gotBits.bytes[8 * i], &wanted.bytes[8 * i], 8) == 0))
                    continue;
                const double error = values[i] == numbers[i] ? 1 : std::abs(values[i] - numbers[i]);
                largest = std::isnan(error) ? HUGE_VAL : std::max(largest, error);
                note(got, expected, start + i, item);
            }
        });
    }

    void add(Tensor got, Tensor expected, const QString& item)
    {
        if (got.shape != expected.shape || isNumeric(got.type) != isNumeric(expected.type))
            throw Error(item + formatted(Tr::tr("it is %1, but %2 is expected"), typeAndShapeText(got),
                                         typeAndShapeText(expected)));
        compared += got.count();
        if (kindOf(expected.type) == TypeKind::Float)
            got = realValues(got);
        else if (kindOf(got.type) == TypeKind::Float)
            expected = realValues(expected);
        if (isInteger(got.type) && !tolerance.coversIntegers)
            return addIntegers(got, expected, item);
        if (isNumeric(got.type))
            return addNumbers(got, expected, item);
        for (std::int64_t i = 0; i < got.count(); ++i) {
            if (got.readRange(i, 1).strings != expected.readRange(i, 1).strings)
                note(got, expected, i, item);
        }
    }
};

OutputCheck checkOutput(const RunResult& run, const Entry& output, const Entry& expected, bool isUntyped,
                        const Tolerance& tolerance, const Progress& progress)
{
    if (!expected.unreadable.isEmpty())
        throw Error(expected.unreadable);
    const FeedPtr got = output.feed ? output.feed : feedOf(output.tensor);
    const bool isStack =
        output.feed && !isUntyped && expected.tensor.shape.size() == output.tensor.shape.size();
    const FeedPtr wanted = expected.feed ? expected.feed
                           : isStack     ? firstAxisFeed(expected.tensor)
                                         : feedOf(expected.tensor);
    const std::int64_t offset = wanted->count() == got->count() ? 0 : run.firstItem;
    if (offset + got->count() > wanted->count())
        return {
            output.key, false, 0,
            formatted(Tr::tr("%1 items were run, but only %2 are expected"), got->count(), wanted->count())};

    Differences differences{tolerance};
    for (std::int64_t i = 0; i < got->count(); ++i) {
        progress.report(i, got->count());
        const Tensor value = got->item(i);
        Tensor reference = wanted->item(offset + i);
        if (expected.isRawBytes && reference.count() == value.count() * elementSize(value.type))
            reference = Tensor::fromArray({value.type, value.shape, reference.read().bytes});
        if (isUntyped && reference.count() == value.count())
            reference = reshaped(reference, value.shape);
        try {
            differences.add(value, reference,
                            output.feed ? formatted(Tr::tr("item %1: "), run.firstItem + i) : QString());
        } catch (const Error& error) {
            return {output.key, false, differences.largest, error.message()};
        }
    }
    const QString largest = QString::number(differences.largest, 'g', 3);
    return {output.key, differences.wrong == 0, differences.largest,
            differences.wrong == 0
                ? formatted(Tr::tr("largest difference %1"), largest)
                : formatted(Tr::tr("%1 of %2 values differ, by up to %3; first: %4"), differences.wrong,
                            differences.compared, largest, differences.first)};
}

} // namespace

std::vector<OutputCheck> checkOutputs(const RunResult& run, std::span<const Port> outputs,
                                      const Document& expected, const Tolerance& tolerance,
                                      std::span<const Port> inputs, const Progress& progress)
{
    const BundleBinding binding = bindBundle(expected, outputs);
    // Tables have no shape of their own, and tract's test cases leave out axes of size 1.
    const bool isUntyped = expected.format->is(Format::Table) || expected.name == "io.npz";
    const std::int64_t count = std::ssize(outputs);
    std::vector<OutputCheck> checks;
    for (std::int64_t i = 0; i < count; ++i) {
        const EntryPtr output = run.outputNamed(outputs[i].value.key);
        if (binding.entries[i] && !output)
            checks.push_back({outputs[i].value.key, false, 0, Tr::tr("the run did not reach it")});
        else if (binding.entries[i])
            checks.push_back(checkOutput(run, *output, *binding.entries[i], isUntyped, tolerance,
                                         progress.part(i, 1, count)));
    }
    if (checks.empty())
        fail(Tr::tr("%1 has no tensor for any output, such as \"%2\", so nothing can be checked."),
             expected.path, outputs.empty() ? QString() : outputs.front().value.key);
    for (std::int64_t i = 0; i < count; ++i) {
        if (!binding.entries[i])
            checks.push_back(
                {outputs[i].value.key, true, 0, Tr::tr("nothing is expected of this output"), false});
    }
    for (const QString& key : binding.unused) {
        if (!portNamed(inputs, key) && std::ranges::count(run.inputs, key, &Entry::key) == 0)
            checks.push_back({key, true, 0, Tr::tr("it is expected, but matches no output"), false});
    }
    return checks;
}

} // namespace netloupe
