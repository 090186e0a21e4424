#include "io/formats/hdf5/Hdf5Calls.h"

namespace netloupe {
namespace {

QString movedHdf5Key(const QString& key, const QString& from, const QString& to)
{
    return QString(key + '/').startsWith(from + '/') ? to + key.mid(from.size()) : key;
}

} // namespace

bool isHdf5LinkName(const QByteArray& name)
{
    return !name.isEmpty() && name != "." && !name.contains('/');
}

QString fatalHdf5Damage()
{
    return Tr::tr(
        "It is damaged in a way that crashes or stalls the HDF5 library. Write or copy the file again.");
}

QByteArray hdf5PathIn(const QByteArray& group, const QByteArray& name)
{
    return (group == "/" ? group : group + '/') + name;
}

QByteArrayList hdf5PathsIn(const QByteArray& group, QByteArrayList names)
{
    for (QByteArray& name : names)
        name = isHdf5LinkName(name) ? hdf5PathIn(group, name) : QByteArray();
    return names;
}

QString keyAfterMoves(std::span<const EntryChanges::Step> steps, QString key)
{
    for (const EntryChanges::Step& step : steps)
        key = step.kind == EntryChanges::Step::Kind::Move ? movedHdf5Key(key, step.key, step.newKey) : key;
    return key;
}

QString keyBeforeMoves(std::span<const EntryChanges::Step> steps, QString key)
{
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        key = step->kind == EntryChanges::Step::Kind::Move ? movedHdf5Key(key, step->newKey, step->key) : key;
    return key;
}

} // namespace netloupe
