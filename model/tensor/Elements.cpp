#include "model/tensor/Elements.h"

#include "model/core/Error.h"
#include "model/tensor/NarrowFloats.h"

#include <charconv>
#include <cmath>
#include <cstring>

namespace netloupe {
namespace {

template <class T>
T loadElement(const std::byte* elements, std::size_t index = 0)
{
    T value;
    std::memcpy(&value, elements + index * sizeof(T), sizeof(T));
    return value;
}

template <class T>
void storeElement(T value, std::byte* elements, std::size_t index = 0)
{
    std::memcpy(elements + index * sizeof(T), &value, sizeof(T));
}

/// Calls `visit` with a zero of the C++ type that holds the elements; narrow floats are held as their bits.
template <class Visit>
auto withHeldType(ElementType type, const Visit& visit)
{
    using enum ElementType;
    switch (unpackedType(type)) {
    case Int8:
        return visit(std::int8_t{});
    case Int16:
        return visit(std::int16_t{});
    case Int32:
        return visit(std::int32_t{});
    case Int64:
        return visit(std::int64_t{});
    case UInt32:
        return visit(std::uint32_t{});
    case UInt64:
        return visit(std::uint64_t{});
    case Float32:
        return visit(float{});
    case Float64:
        return visit(double{});
    case Complex64:
        return visit(std::complex<float>());
    case Complex128:
        return visit(std::complex<double>());
    default:
        if (!isNumeric(type))
            fail(Tr::tr("Elements of type %1 are not numbers."), type);
        return elementSize(type) == 1 ? visit(std::uint8_t{}) : visit(std::uint16_t{});
    }
}

template <class T>
T roundedInto(double number, IntegerRange range)
{
    if (std::isnan(number))
        return 0;
    number = std::round(number);
    if (number <= double(range.lowest))
        return T(range.lowest);
    return number >= double(range.highest) ? T(range.highest) : T(number);
}

QString narrowFloatText(ElementType type, std::uint16_t bits)
{
    const double value = narrowFloatValues(type)[bits];
    // Few enough patterns that the exact value is short; 16-bit ones would end in noise such as 0.099975586.
    if (elementSize(type) == 1 || !std::isfinite(value) || value == std::trunc(value))
        return toText(float(value));
    for (int digits = 1;; ++digits) {
        const double candidate = QString::number(value, 'g', digits).toDouble();
        if (narrowFloatBits(type, candidate) == bits)
            return toText(candidate);
    }
}

/// Reads a leading number and leaves the rest in `text`.
template <class T>
std::errc takeNumber(std::string_view& text, T& number)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return error;
}

template <class T>
std::errc parseWhole(std::string_view text, T& number)
{
    const std::errc error = takeNumber(text, number);
    return text.empty() ? error : std::errc::invalid_argument;
}

template <class T>
std::errc parseInteger(std::string_view text, IntegerRange range, T& out)
{
    // Its 64-bit mantissa is exact for every integer type, and it also takes `3.0` and `1e3`.
    long double number = 0;
    if (const std::errc error = parseWhole(text, number); error != std::errc())
        return error;
    if (number != std::trunc(number))
        return std::errc::invalid_argument;
    if (number < static_cast<long double>(range.lowest) || number > static_cast<long double>(range.highest))
        return std::errc::result_out_of_range;
    out = T(number);
    return {};
}

template <class T>
std::errc parseComplex(std::string_view text, std::complex<T>& out)
{
    T first = 0;
    T second = 0;
    std::errc error = takeNumber(text, first);
    if (error == std::errc() && !text.empty() && text != "j") {
        error = takeNumber(text, second);
        out = {first, second};
        return text == "j" ? error : std::errc::invalid_argument;
    }
    out = text.empty() ? std::complex<T>(first, 0) : std::complex<T>(0, first);
    return error;
}

} // namespace

void decodeElements(ElementType type, const std::byte* elements, std::span<double> out)
{
    const std::span<const float> narrow = narrowFloatValues(unpackedType(type));
    withHeldType(type, [&]<class T>(T) {
        if constexpr (std::is_unsigned_v<T>) {
            if (!narrow.empty() || type == ElementType::Bool) {
                for (std::size_t i = 0; i < out.size(); ++i) {
                    const T bits = loadElement<T>(elements, i);
                    out[i] = narrow.empty() ? double(bits != 0) : narrow[bits];
                }
                return;
            }
        }
        for (std::size_t i = 0; i < out.size(); ++i) {
            if constexpr (std::is_arithmetic_v<T>)
                out[i] = double(loadElement<T>(elements, i));
            else
                out[i] = std::abs(std::complex<double>(loadElement<T>(elements, i)));
        }
    });
}

void encodeElements(ElementType type, std::span<const double> numbers, std::byte* out)
{
    const std::span<const float> narrow = narrowFloatValues(type);
    if (unpackedType(type) == ElementType::Float32 && type != ElementType::Float32 && narrow.empty())
        fail(Tr::tr("Values cannot be converted to %1."), type);
    const IntegerRange range = integerRange(type);
    withHeldType(type, [&]<class T>(T) {
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const double number = numbers[i];
            if constexpr (std::is_integral_v<T>) {
                storeElement(!narrow.empty()             ? T(narrowFloatBits(type, number))
                             : type == ElementType::Bool ? T(number != 0)
                                                         : roundedInto<T>(number, range),
                             out, i);
            } else if constexpr (std::is_floating_point_v<T>) {
                storeElement(T(narrow.empty() ? number : narrow[narrowFloatBits(type, number)]), out, i);
            } else {
                storeElement(T(typename T::value_type(number)), out, i);
            }
        }
    });
}

QString elementText(ElementType type, const std::byte* element)
{
    return withHeldType(type, [&]<class T>(T) -> QString {
        const T value = loadElement<T>(element);
        if constexpr (std::is_integral_v<T>) {
            if (type == ElementType::Bool)
                return value ? QStringLiteral("true") : QStringLiteral("false");
            return isInteger(type) ? toText(value) : narrowFloatText(type, std::uint16_t(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            return toText(value);
        } else {
            const QString imaginary = toText(value.imag());
            return toText(value.real()) + (imaginary.startsWith('-') ? "" : "+") + imaginary + 'j';
        }
    });
}

void parseElement(ElementType type, QStringView text, std::byte* out)
{
    const QByteArray lowered = text.trimmed().toUtf8().toLower();
    std::string_view word(lowered.data(), lowered.size());
    if (type == ElementType::Bool)
        word = word == "true" ? "1" : word == "false" ? "0" : word;
    const std::errc error = withHeldType(type, [&]<class T>(T value) {
        std::errc result{};
        if constexpr (!std::is_arithmetic_v<T>) {
            result = parseComplex(word, value);
        } else if (kindOf(type) != TypeKind::Float) {
            result = parseInteger(word, integerRange(type), value);
        } else {
            double number = 0;
            result = parseWhole(word, number);
            encodeElements(type, {&number, 1}, out);
            double stored = 0;
            decodeElements(type, out, {&stored, 1});
            return std::isfinite(number) && std::isinf(stored) ? std::errc::result_out_of_range : result;
        }
        storeElement(value, out);
        return result;
    });
    if (error == std::errc::result_out_of_range)
        fail(Tr::tr("%1 is out of range for %2."), text.toString(), type);
    if (error != std::errc())
        fail(Tr::tr("\"%1\" is not a value of type %2."), text.left(60).toString(), type);
}

} // namespace netloupe
