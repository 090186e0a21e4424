#pragma once

#include "model/compare/ComparedSide.h"

#include <array>

namespace netloupe {

enum class PairedBy : std::uint8_t { Hand, Name, Structure, Position, Values, Shape };

/// Untranslated and lower case, for JSON.
QString keyOf(PairedBy how);

/// Which members and nodes of two sides stand for each other. Each has one partner at most.
class SidePairing {
public:
    SidePairing(const ComparedSide& a, const ComparedSide& b)
        : m_partners{std::vector(a.members.size(), -1), std::vector(b.members.size(), -1)},
          m_how(a.members.size())
    {
    }

    /// -1 if it has none. Side 0 is A.
    int of(int side, int member) const { return m_partners[side][member]; }
    PairedBy howOf(int memberOfA) const { return m_how[memberOfA]; }

    /// Does nothing if either is taken.
    void join(int a, int b, PairedBy how)
    {
        if (a < 0 || b < 0 || of(0, a) >= 0 || of(1, b) >= 0)
            return;
        m_partners[0][a] = b;
        m_partners[1][b] = a;
        m_how[a] = how;
    }

    void part(int a, int b) { m_partners[0][a] = m_partners[1][b] = -1; }

    /// From A's to B's.
    std::map<Place, Place> nodes;

private:
    std::array<std::vector<int>, 2> m_partners;
    std::vector<PairedBy> m_how;
};

/// The keys of a tensor of A and one of B.
using KeyPair = std::pair<QString, QString>;

/// By hand, then by name, then by `afterNames` and by structure, and ports by position. It reads no large
/// payload. Throws Error if a key of `byHand` names nothing.
SidePairing partnersOf(const ComparedSide& a, const ComparedSide& b, const std::vector<KeyPair>& byHand = {},
                       const std::function<void(SidePairing&)>& afterNames = {});

} // namespace netloupe
