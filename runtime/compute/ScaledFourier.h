#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <span>
#include <type_traits>
#include <vector>

namespace netloupe::interpreter {

/// The transform of a power of two of real values, with the rounding of TFLite Micro's Signal library: stages
/// of four and a last of two, each of which first divides integers by its size. Floats are not scaled.
template <class T>
class ScaledFourier {
public:
    ScaledFourier(std::int64_t size, bool isInverse) : m_half(size / 2), m_isInverse(isInverse)
    {
        for (std::int64_t i = 0; i < m_half; ++i)
            m_turns.push_back(turn(2 * double(i) / double(m_half)));
        for (std::int64_t i = 0; i <= m_half / 2; ++i)
            m_splitTurns.push_back(turn(double(i) / double(m_half) + 0.5));
    }

    /// From `size` values to the real and imaginary parts of size / 2 + 1 bins.
    void forward(const T* values, T* bins) const
    {
        std::vector<Pair> packed(m_half);
        for (std::int64_t i = 0; i < m_half; ++i)
            packed[i] = at(values, i);
        const std::vector<Pair> spectrum = transformed(packed);
        const Pair ends = divided(spectrum[0], 2);
        store(bins, 0, pair(Wide(ends.re) + ends.im, 0));
        store(bins, m_half, pair(Wide(ends.re) - ends.im, 0));
        for (std::int64_t i = 1; i <= m_half / 2; ++i) {
            const Pair low = divided(spectrum[i], 2);
            const Pair high = divided(conjugate(spectrum[m_half - i]), 2);
            const Pair even = sum(low, high);
            const Pair odd = product(difference(low, high), m_splitTurns[i]);
            store(bins, i, pair(halved(Wide(even.re) + odd.re), halved(Wide(even.im) + odd.im)));
            store(bins, m_half - i, pair(halved(Wide(even.re) - odd.re), halved(Wide(odd.im) - even.im)));
        }
    }

    void inverse(const T* bins, T* values) const
    {
        std::vector<Pair> packed(m_half);
        packed[0] = divided(pair(Wide(bins[0]) + bins[2 * m_half], Wide(bins[0]) - bins[2 * m_half]), 2);
        for (std::int64_t i = 1; i <= m_half / 2; ++i) {
            const Pair low = divided(at(bins, i), 2);
            const Pair high = divided(conjugate(at(bins, m_half - i)), 2);
            const Pair odd = product(difference(low, high), m_splitTurns[i]);
            packed[i] = sum(sum(low, high), odd);
            packed[m_half - i] = conjugate(difference(sum(low, high), odd));
        }
        const std::vector<Pair> result = transformed(packed);
        for (std::int64_t i = 0; i < m_half; ++i)
            store(values, i, result[i]);
    }

private:
    static constexpr bool isFixed = std::is_integral_v<T>;
    using Wide = std::conditional_t<isFixed, std::int64_t, T>;
    static constexpr Wide one = isFixed ? std::numeric_limits<T>::max() : 1;

    struct Pair {
        T re = 0;
        T im = 0;
    };

    /// Integers wrap, as on the device.
    static Pair pair(Wide re, Wide im) { return {T(re), T(im)}; }
    static Pair at(const T* parts, std::int64_t i) { return {parts[2 * i], parts[2 * i + 1]}; }
    static void store(T* parts, std::int64_t i, Pair value)
    {
        parts[2 * i] = value.re;
        parts[2 * i + 1] = value.im;
    }
    static Pair conjugate(Pair a) { return pair(a.re, -Wide(a.im)); }
    static Pair sum(Pair a, Pair b) { return pair(Wide(a.re) + b.re, Wide(a.im) + b.im); }
    static Pair difference(Pair a, Pair b) { return pair(Wide(a.re) - b.re, Wide(a.im) - b.im); }

    static Wide halved(Wide value)
    {
        if constexpr (isFixed)
            return value >> 1;
        else
            return value / 2;
    }

    static Wide rounded(Wide value)
    {
        if constexpr (isFixed)
            return (value + one / 2 + 1) >> std::numeric_limits<T>::digits;
        else
            return value;
    }

    static Pair product(Pair a, Pair b)
    {
        return pair(rounded(Wide(a.re) * b.re - Wide(a.im) * b.im),
                    rounded(Wide(a.re) * b.im + Wide(a.im) * b.re));
    }

    static Pair divided(Pair a, int divisor) { return isFixed ? product(a, pair(one / divisor, 0)) : a; }

    Pair turn(double halfTurns) const
    {
        const double angle = (m_isInverse ? 1 : -1) * std::numbers::pi * halfTurns;
        const auto part = [](double real) {
            return T(isFixed ? std::floor(0.5 + double(one) * real) : real);
        };
        return {part(std::cos(angle)), part(std::sin(angle))};
    }

    std::vector<Pair> transformed(const std::vector<Pair>& values) const
    {
        std::vector<Pair> result(m_half);
        transform(values.data(), 1, result);
        return result;
    }

    void transform(const Pair* values, std::int64_t step, std::span<Pair> result) const
    {
        if (result.size() == 1) {
            result[0] = values[0];
            return;
        }
        const int parts = result.size() == 2 ? 2 : 4;
        const std::int64_t length = std::ssize(result) / parts;
        for (int part = 0; part < parts; ++part)
            transform(values + part * step, step * parts, result.subspan(part * length, length));
        for (std::int64_t i = 0; i < length; ++i) {
            const auto turned = [&](int part) {
                return product(divided(result[i + part * length], parts), m_turns[i * part * step]);
            };
            const Pair a = divided(result[i], parts);
            const Pair b = turned(1);
            if (parts == 2) {
                result[i] = sum(a, b);
                result[i + length] = difference(a, b);
                continue;
            }
            const Pair c = turned(2);
            const Pair d = turned(3);
            const Pair across = difference(b, d);
            const Pair quarter = pair(across.im, -Wide(across.re));
            result[i] = sum(sum(a, c), sum(b, d));
            result[i + 2 * length] = difference(sum(a, c), sum(b, d));
            result[i + (m_isInverse ? 3 : 1) * length] = sum(difference(a, c), quarter);
            result[i + (m_isInverse ? 1 : 3) * length] = difference(difference(a, c), quarter);
        }
    }

    std::int64_t m_half;
    bool m_isInverse;
    std::vector<Pair> m_turns;
    std::vector<Pair> m_splitTurns;
};

} // namespace netloupe::interpreter
