#include "model/compare/SidePairing.h"

#include "model/compare/Structure.h"
#include "model/core/Error.h"

#include <QHash>

namespace netloupe {
namespace {

using Member = ComparedSide::Member;
using MemberTest = std::function<bool(const Member&)>;

class Matchmaker {
public:
    Matchmaker(const ComparedSide& a, const ComparedSide& b) : partners(a, b), m_sides{&a, &b} {}

    void joinByHand(const KeyPair& keys)
    {
        std::array<int, 2> members{};
        for (const int side : {0, 1}) {
            const QString& key = side == 0 ? keys.first : keys.second;
            members[side] = m_sides[side]->memberNamed(key);
            if (members[side] < 0 || !m_sides[side]->compares(memberOf(side, members[side])))
                fail(Tr::tr("%1 has no tensor \"%2\" to compare."), m_sides[side]->document->name, key);
            if (partners.of(side, members[side]) >= 0)
                fail(Tr::tr("\"%1\" is paired by hand twice."), key);
        }
        partners.join(members[0], members[1], PairedBy::Hand);
    }

    /// By key, and then by any other name that only one member of each side has.
    void joinByName(const MemberTest& takes)
    {
        for (const bool takesAllNames : {false, true}) {
            const QHash<QString, int> ofA = namesOf(0, takes, takesAllNames);
            const QHash<QString, int> ofB = namesOf(1, takes, takesAllNames);
            for (const int a : freeMembers(0, takes)) {
                for (const QString& name : QStringList{memberOf(0, a).key} + memberOf(0, a).names) {
                    const int b = ofB.value(name, -1);
                    if (ofA.value(name, -1) == a && b >= 0 && areAlike(memberOf(0, a), memberOf(1, b)))
                        partners.join(a, b, PairedBy::Name);
                }
            }
        }
    }

    /// In order, each with the first that has as many elements; a last one on each side whatever its size.
    void joinInOrder(const std::vector<int>& ofA, const std::vector<int>& ofB)
    {
        const auto isFree = [this](int side) {
            return [this, side](int member) { return partners.of(side, member) < 0; };
        };
        for (const int a : ofA) {
            const auto fitting = std::ranges::find_if(ofB, [&](int b) {
                return isFree(1)(b) && itemSizeOf(memberOf(0, a)) == itemSizeOf(memberOf(1, b));
            });
            if (fitting != ofB.end())
                partners.join(a, *fitting, PairedBy::Position);
        }
        if (std::ranges::count_if(ofA, isFree(0)) == 1 && std::ranges::count_if(ofB, isFree(1)) == 1)
            partners.join(*std::ranges::find_if(ofA, isFree(0)), *std::ranges::find_if(ofB, isFree(1)),
                          PairedBy::Position);
    }

    void joinPorts(int Member::* position) { joinInOrder(freePorts(0, position), freePorts(1, position)); }

    /// A file has no structure, so if no name says anything, its tensors stand for the other side's results.
    void joinNamelessFile()
    {
        std::array<std::vector<int>, 2> results;
        for (const int side : {0, 1}) {
            const ComparedSide& own = *m_sides[side];
            const bool hasPorts =
                own.kind == ComparedSide::Kind::Model || own.kind == ComparedSide::Kind::Run;
            results[side] = hasPorts
                                ? freePorts(side, &Member::output)
                                : freeMembers(side, [&](const Member& each) { return own.compares(each); });
            if (own.kind == ComparedSide::Kind::Tensors && results[side].size() < own.members.size())
                return;
        }
        if (results[0].size() == results[1].size())
            joinInOrder(results[0], results[1]);
    }

    SidePairing partners;

private:
    const Member& memberOf(int side, int index) const { return m_sides[side]->members[index]; }

    static std::int64_t itemSizeOf(const Member& member)
    {
        const bool isFeed = member.entry && member.entry->feed && member.entry->feed->count() > 0;
        return member.tensor.count() / (isFeed ? member.entry->feed->count() : 1);
    }

    /// Converters give a layer's output the name that its weights had.
    bool areAlike(const Member& a, const Member& b) const
    {
        return a.isConstant == b.isConstant || m_sides[0]->nodes.empty() || m_sides[1]->nodes.empty();
    }

    std::vector<int> freeMembers(int side, const MemberTest& takes) const
    {
        std::vector<int> members;
        for (int i = 0; i < std::ssize(m_sides[side]->members); ++i) {
            if (partners.of(side, i) < 0 && takes(memberOf(side, i)))
                members.push_back(i);
        }
        return members;
    }

    std::vector<int> freePorts(int side, int Member::* position) const
    {
        std::vector<int> ports =
            freeMembers(side, [&](const Member& member) { return member.*position >= 0; });
        std::ranges::sort(ports, {}, [&](int member) { return memberOf(side, member).*position; });
        return ports;
    }

    /// A name that several have stands for -1.
    QHash<QString, int> namesOf(int side, const MemberTest& takes, bool takesAllNames) const
    {
        QHash<QString, int> members;
        const bool isAgainstFile = m_sides[1 - side]->kind == ComparedSide::Kind::Tensors;
        for (const int i : freeMembers(side, takes)) {
            const Member& member = memberOf(side, i);
            // A key that was made from an index means nothing in another model.
            const bool hasOwnKey = isAgainstFile || member.names.isEmpty() ||
                                   (!member.names[0].isEmpty() && member.key.endsWith(member.names[0]));
            for (const QString& name : QStringList{hasOwnKey ? member.key : QString()} +
                                           (takesAllNames ? member.names : QStringList()))
                members[name] = !name.isEmpty() && members.value(name, i) == i ? i : -1;
        }
        return members;
    }

    std::array<const ComparedSide*, 2> m_sides;
};

} // namespace

QString keyOf(PairedBy how)
{
    return QStringList{"hand", "name", "structure", "position", "values", "shape"}[int(how)];
}

SidePairing partnersOf(const ComparedSide& a, const ComparedSide& b, const std::vector<KeyPair>& byHand,
                       const std::function<void(SidePairing&)>& afterNames)
{
    Matchmaker maker(a, b);
    for (const KeyPair& keys : byHand)
        maker.joinByHand(keys);
    maker.joinByName([](const Member& member) { return member.input >= 0; });
    maker.joinByName([](const Member& member) { return member.output >= 0; });
    maker.joinByName([](const Member&) { return true; });
    if (afterNames)
        afterNames(maker.partners);
    maker.joinPorts(&Member::input);
    if (a.kind == ComparedSide::Kind::Tensors || b.kind == ComparedSide::Kind::Tensors) {
        maker.joinPorts(&Member::output);
        maker.joinNamelessFile();
        return maker.partners;
    }
    StructureMatcher structure(a, b, maker.partners);
    structure.correctNames();
    structure.matchForwards();
    maker.joinPorts(&Member::output);
    structure.matchBackwards();
    structure.matchConstants();
    return maker.partners;
}

} // namespace netloupe
