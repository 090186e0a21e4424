#pragma once

#include <span>
#include <vector>

namespace netloupe {

/// Lists of numbers by index, in two arrays, since a vector for each of 100,000 boxes costs more than the
/// layout.
class Adjacency {
public:
    Adjacency() = default;

    /// Calls `pairAt(i)` for each i below `pairCount`; it gives (index, number), or a negative index to skip.
    template <class PairAt>
    Adjacency(std::size_t indexCount, std::size_t pairCount, const PairAt& pairAt) : m_starts(indexCount + 2)
    {
        for (std::size_t i = 0; i < pairCount; ++i) {
            if (const int index = pairAt(int(i)).first; index >= 0)
                ++m_starts[index + 2];
        }
        for (std::size_t i = 2; i < m_starts.size(); ++i)
            m_starts[i] += m_starts[i - 1];
        m_numbers.resize(m_starts.back());
        for (std::size_t i = 0; i < pairCount; ++i) {
            if (const auto [index, number] = pairAt(int(i)); index >= 0)
                m_numbers[m_starts[index + 1]++] = number;
        }
    }

    std::span<const int> operator[](int index) const
    {
        return std::span(m_numbers).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    std::vector<int> m_starts;
    std::vector<int> m_numbers;
};

} // namespace netloupe
