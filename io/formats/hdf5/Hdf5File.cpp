#include "io/formats/hdf5/Hdf5File.h"

#include "io/formats/hdf5/Hdf5Marks.h"
#include "io/formats/hdf5/Hdf5Tensors.h"
#include "model/document/Keys.h"

#include <map>

namespace netloupe {
namespace {

template <class Number>
std::vector<Number> numbersOfAttribute(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    if (const auto* one = attribute ? std::get_if<Number>(&attribute->value) : nullptr)
        return {*one};
    const auto* many = attribute ? std::get_if<std::vector<Number>>(&attribute->value) : nullptr;
    return many ? *many : std::vector<Number>();
}

void dropAttribute(Entry& entry, const char* name)
{
    std::erase_if(entry.attributes, [&](const Attribute& each) { return each.name == QLatin1String(name); });
}

void takeQuantization(Entry& entry)
{
    const std::vector<double> scales = numbersOfAttribute<double>(entry.attributes, hdf5Mark::scale);
    const Shape zeroPoints = numbersOfAttribute<std::int64_t>(entry.attributes, hdf5Mark::zeroPoint);
    const Shape axis = numbersOfAttribute<std::int64_t>(entry.attributes, hdf5Mark::quantizedAxis);
    const Shape& shape = entry.tensor.shape;
    const bool fitsAxis =
        axis.size() == 1 && std::size_t(axis[0]) < shape.size() && shape[axis[0]] == std::ssize(scales);
    if (!isInteger(entry.tensor.type) || scales.empty() || zeroPoints.size() != scales.size() ||
        (scales.size() > 1 && !fitsAxis))
        return;
    entry.tensor.quantization = {
        {scales.begin(), scales.end()}, zeroPoints, scales.size() > 1 ? int(axis[0]) : 0};
    for (const char* name : {hdf5Mark::scale, hdf5Mark::zeroPoint, hdf5Mark::quantizedAxis})
        dropAttribute(entry, name);
}

void applyMarks(Entry& entry)
{
    takeQuantization(entry);
    const Attribute* key = findAttribute(entry.attributes, QLatin1String(hdf5Mark::key));
    if (key && std::holds_alternative<QString>(key->value) && entry.key == entry.name)
        entry.name = entry.key = std::get<QString>(key->value);
    if (findAttribute(entry.attributes, QLatin1String(hdf5Mark::feed)) && !entry.tensor.shape.empty())
        entry.feed = firstAxisFeed(entry.tensor);
    dropAttribute(entry, hdf5Mark::key);
    dropAttribute(entry, hdf5Mark::feed);
}

} // namespace

Hdf5File::Hdf5File(BytesPtr bytes) : m_bytes(std::move(bytes))
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const ByteSource>, std::shared_ptr<Known>, std::owner_less<>> files;
    const std::lock_guard lock(mutex);
    std::erase_if(files, [](const auto& file) { return file.first.expired(); });
    m_known = files.try_emplace(m_bytes, std::make_shared<Known>()).first->second;
}

void Hdf5File::survive(const std::function<void()>& call) const
{
    // Bounds the wait, in which a stall counts as much as eight crashes.
    constexpr int mostCrashes = 64;
    for (int crashes = 0;;) {
        const QByteArrayList known = lend().damage.objects;
        try {
            return call();
        } catch (const WorkerCrash& crash) {
            damage().mark(crash);
            crashes += crash.isStall ? 8 : 1;
            if (crash.object.size() <= 1 || known.contains(crash.object) || crashes >= mostCrashes)
                fail("%1: %2", crash.object.isEmpty() ? "/" : QString::fromUtf8(crash.object),
                     crash.message());
        }
    }
}

QByteArrayList Hdf5File::namesIn(const QByteArray& group)
{
    ListHdf5Group::Reply listed;
    survive([&] { Worker{fatalHdf5Damage}.call(ListHdf5Group{lend(), group}, listed); });
    return listed.first;
}

Entries Hdf5File::childrenOf(const QByteArray& group, const Hdf5Ancestors& ancestors)
{
    ListHdf5Group::Reply listed;
    QByteArrayList& names = listed.first;
    std::vector<Hdf5Object>& objects = listed.second;
    const Worker worker{fatalHdf5Damage};
    survive([&] {
        if (names.isEmpty())
            listed = worker.call(ListHdf5Group{lend(), group, ancestors});
        while (std::ssize(objects) < names.size()) {
            const DescribeHdf5Objects call{
                lend(), hdf5PathsIn(group, names.mid(std::ssize(objects), DescribeHdf5Objects::batchSize)),
                ancestors};
            std::vector<Hdf5Object> batch = worker.call(call);
            expectWellFormed(std::ssize(batch) == call.paths.size());
            std::ranges::move(batch, std::back_inserter(objects));
        }
    });
    Entries children;
    // An error would end every walk through the file, so an entry stands for those that cannot be listed.
    if (names.isEmpty() && lend().damage.objects.contains(group))
        children.push_back(sharedEntry({.name = "?",
                                        .key = QString::fromUtf8(hdf5PathIn(group, "?").mid(1)),
                                        .unreadable = fatalHdf5Damage()}));
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QByteArray path = hdf5PathIn(group, names[i]);
        children.push_back(sharedEntry(isHdf5LinkName(names[i])
                                           ? entryOf(path, objects[i], ancestors)
                                           : Entry{.name = QString::fromUtf8(names[i]),
                                                   .key = QString::fromUtf8(path.mid(1)) + '?',
                                                   .unreadable = Tr::tr("Its name is damaged.")}));
    }
    return children;
}

Entry Hdf5File::entryAt(const QByteArray& path)
{
    std::vector<Hdf5Object> objects;
    survive([&] { Worker{fatalHdf5Damage}.call(DescribeHdf5Objects{lend(), {path}}, objects); });
    expectWellFormed(objects.size() == 1);
    return entryOf(path, objects[0], {});
}

Entry Hdf5File::entryOf(const QByteArray& path, const Hdf5Object& object, Hdf5Ancestors ancestors)
{
    Entry entry{.name = QString::fromUtf8(path).section('/', -1), .key = QString::fromUtf8(path.mid(1))};
    addValues(path, object, {}, entry);
    if (object.isDataset)
        applyMarks(entry);
    if (object.groupAddress) {
        ancestors.push_back(*object.groupAddress);
        entry.children = [file = shared_from_this(), path, ancestors] {
            return file->childrenOf(path, ancestors);
        };
    }
    return entry;
}

void Hdf5File::addValues(const QByteArray& path, const Hdf5Object& object, std::vector<unsigned> fields,
                         Entry& entry)
{
    entry.kind = object.kind;
    entry.attributes = object.attributes;
    entry.unreadable = object.unreadable;
    if (object.type != ElementType::Unknown)
        entry.tensor = hdf5Tensor(shared_from_this(), path, fields, object);
    if (object.fields.empty())
        return;
    Entries children;
    fields.push_back(0);
    for (const Hdf5Object& member : object.fields) {
        Entry field{.name = member.name, .key = entry.key + '/' + member.name};
        addValues(path, member, fields, field);
        children.push_back(sharedEntry(std::move(field)));
        ++fields.back();
    }
    entry.children = [children] { return children; };
}

std::optional<Damage> Hdf5File::toldDamage() const
{
    const std::lock_guard lock(m_known->mutex);
    return m_known->told;
}

void Hdf5File::setToldDamage(const Damage& damage) const
{
    const std::lock_guard lock(m_known->mutex);
    m_known->told = damage;
}

} // namespace netloupe
