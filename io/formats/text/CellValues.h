#pragma once

#include "model/table/TableCells.h"
#include "model/tensor/Array.h"

#include <cmath>
#include <utility>

namespace netloupe {

/// The values of a table, in the first of int64, uint64 and float64 that holds them all.
class CellValues {
public:
    void add(const Cell& cell, std::int64_t line)
    {
        const bool isWhole = cell.kind == Cell::Kind::Integer || cell.kind == Cell::Kind::Unsigned;
        m_hasNegative |= cell.kind == Cell::Kind::Integer && cell.integer < 0;
        m_hasUnsigned |= cell.kind == Cell::Kind::Unsigned;
        if (isWhole && std::abs(cell.real) >= 0x1p53 && m_firstLargeLine == 0)
            m_firstLargeLine = line;
        if (m_isWhole && (!isWhole || (m_hasNegative && m_hasUnsigned))) {
            m_isWhole = false;
            const bool wereUnsigned = m_hasUnsigned && cell.kind != Cell::Kind::Unsigned;
            for (const std::int64_t integer : std::exchange(m_integers, {}))
                m_reals.push_back(wereUnsigned ? double(std::uint64_t(integer)) : double(integer));
        }
        if (m_isWhole)
            m_integers.push_back(cell.integer);
        else
            m_reals.push_back(cell.real);
    }

    Array array(const Shape& shape) const
    {
        Array values = m_isWhole ? Array::of(shape, m_integers) : Array::of(shape, m_reals);
        values.type = m_isWhole && m_hasUnsigned ? ElementType::UInt64 : values.type;
        return values;
    }

    /// Of a whole number that float64 may have rounded; 0 if there is none.
    std::int64_t firstRoundedLine() const { return m_isWhole ? 0 : m_firstLargeLine; }

private:
    bool m_isWhole = true;
    bool m_hasNegative = false;
    bool m_hasUnsigned = false;
    std::int64_t m_firstLargeLine = 0;
    std::vector<std::int64_t> m_integers;
    std::vector<double> m_reals;
};

} // namespace netloupe
