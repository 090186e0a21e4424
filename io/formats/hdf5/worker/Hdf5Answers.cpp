#include "io/formats/hdf5/worker/Hdf5Answers.h"

#include "io/formats/hdf5/worker/DatasetSource.h"
#include "io/formats/hdf5/worker/Hdf5Saving.h"

namespace netloupe {
namespace {

template <class Action>
auto withReader(const LentFile& file, const Action& action)
{
    static RecentFiles<Hdf5Reader> recent;
    workOn("/");
    Hdf5Reader& reader = recent.at(file, [&] { return std::make_unique<Hdf5Reader>(file.bytes); });
    const AvoidedHdf5Damage avoided(file, &reader.bytes());
    return action(reader);
}

template <class Reply>
Reply withDataset(const Hdf5Values& values,
                  const std::function<void(const Hdf5Reader::OpenDataset&, Reply&)>& action)
{
    return withReader(values.file, [&](Hdf5Reader& reader) {
        Reply reply;
        withHdf5([&] { action(reader.dataset(values.path, values.fields), reply); });
        return reply;
    });
}

DescribeHdf5Objects::Reply describeObjects(const DescribeHdf5Objects& call, const Progress&)
{
    return withReader(call.file, [&](Hdf5Reader& reader) {
        DescribeHdf5Objects::Reply objects;
        for (const QByteArray& path : call.paths)
            objects.push_back(path.isEmpty()
                                  ? Hdf5Object()
                                  : reader.describe(path, call.ancestors, call.file.damage.objects));
        return objects;
    });
}

ListHdf5Group::Reply listGroup(const ListHdf5Group& call, const Progress& progress)
{
    if (call.file.damage.objects.contains(call.path))
        return {};
    const QByteArrayList names =
        withReader(call.file, [&](Hdf5Reader& reader) { return reader.namesIn(call.path); });
    if (!call.ancestors || names.size() > DescribeHdf5Objects::batchSize)
        return {names, {}};
    return {names, describeObjects({call.file, hdf5PathsIn(call.path, names), *call.ancestors}, progress)};
}

ReadHdf5Numbers::Reply readNumbers(const ReadHdf5Numbers& call, const Progress&)
{
    return withDataset<ReadHdf5Numbers::Reply>(call.values, [&](const auto& open, auto& bytes) {
        bytes.resize(call.count * elementSize(open.element.type));
        datasetSource(open)->read(call.first, call.count, bytes.data());
    });
}

ReadHdf5Strings::Reply readStrings(const ReadHdf5Strings& call, const Progress&)
{
    return withDataset<ReadHdf5Strings::Reply>(call.values, [&](const auto& open, auto& strings) {
        strings.resize(call.count);
        datasetSource(open)->readStrings(call.first, strings);
    });
}

ReadHdf5Slice::Reply readSlice(const ReadHdf5Slice& call, const Progress&)
{
    return withDataset<ReadHdf5Slice::Reply>(call.values, [&](const auto& open, auto& bytes) {
        const std::int64_t size = elementSize(open.element.type);
        bytes.resize(elementCount(shapeOf(call.slice)) * size);
        datasetSource(open)->readSlice(call.shape, size, call.slice, bytes.data());
    });
}

/// Where the index of the chunks is damaged, reading them the usual way says so.
LocateHdf5Chunks::Reply findChunks(const LocateHdf5Chunks& call, const Progress&)
{
    return withDataset<LocateHdf5Chunks::Reply>(call.values, [&](const auto& open, auto& pieces) {
        isDoneByHdf5([&] { pieces = locateChunks(open.dataset, call.values.file.bytes->size()); });
    });
}

} // namespace

void addHdf5Calls(WorkerCalls& calls)
{
    calls.add(describeObjects);
    calls.add(listGroup);
    calls.add(readNumbers);
    calls.add(readStrings);
    calls.add(readSlice);
    calls.add(findChunks);
    calls.add(findHdf5Losses);
    calls.add(saveHdf5Edits);
    calls.add(writeHdf5Entries);
}

} // namespace netloupe
