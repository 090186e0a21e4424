#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/hdf5/Hdf5Edits.h"
#include "io/formats/hdf5/Hdf5File.h"

namespace netloupe {
namespace {

/// What the edits alone tell.
QStringList lossesOfHdf5Steps(const std::vector<EntryChanges::Step>& steps)
{
    QStringList losses;
    for (const EntryChanges::Step& step : steps) {
        if (step.entry && step.entry->tensor.quantization.blocks)
            losses << formatted(Tr::tr("the scales of \"%1\""), step.key);
        if (!step.entry || !step.replaced)
            continue;
        const Tensor& tensor = step.entry->tensor;
        const bool isRetyped = tensor.type != step.replaced->tensor.type;
        const auto had = [&](const char* name) {
            return findAttribute(step.replaced->attributes, QLatin1String(name)) != nullptr;
        };
        if (isRetyped && had("enum"))
            losses << formatted(Tr::tr("the names of the numbers in \"%1\""), step.key);
        if ((isRetyped || tensor.shape != step.replaced->tensor.shape || step.isCompressed) &&
            (had("DIMENSION_LIST") || had("REFERENCE_LIST")))
            losses << formatted(Tr::tr("the links between \"%1\" and its dimension scales"), step.key);
    }
    return losses;
}

QStringList lossesInOldFile(const SaveRequest& request)
{
    const Hdf5File old(request.oldBytes);
    QStringList losses;
    old.survive([&] {
        const FindHdf5Losses call{old.lend(), request.changes.steps};
        Worker{fatalHdf5Damage, request.progress.part(0, 0, 1)}.call(call, losses);
        old.setToldDamage(call.old.damage);
    });
    return losses;
}

[[noreturn]] void failAtCrashedObject(const WorkerCrash& crash)
{
    fail("%1: %2", crash.object.isEmpty() ? "/" : QString::fromUtf8(crash.object), crash.message());
}

template <class Call>
typename Call::Reply writeNewFile(const Call& call, const Progress& progress, const OutputFile& file)
{
    const auto message = [] { return Tr::tr("The HDF5 library crashed or stalled while it wrote this."); };
    try {
        return Worker{message, progress, false, file.scratchFolder()}.call(call);
    } catch (const WorkerCrash& crash) {
        failAtCrashedObject(crash);
    }
}

/// Damage that only the save itself meets is passed over if that loses no more than was told.
void saveOverOldFile(const SaveRequest& request, SaveHdf5Edits& call, const Worker& worker)
{
    const Hdf5File old(request.oldBytes);
    for (bool hasLooked = old.toldDamage().has_value();; hasLooked = true) {
        call.old = old.lend();
        call.old->damage = old.toldDamage().value_or(Damage());
        try {
            worker.call(call);
            return;
        } catch (WorkerCrash& crash) {
            if (!hasLooked) { // Nobody has asked, so the save is forced.
                lossesInOldFile(request);
                continue;
            }
            const QStringList told = worker.call(FindHdf5Losses{*call.old, call.steps});
            crash.object = '/' + keyBeforeMoves(call.steps, QString::fromUtf8(crash.object.mid(1))).toUtf8();
            if (crash.object == "/" || call.old->damage.objects.contains(crash.object))
                failAtCrashedObject(crash);
            old.damage().mark(crash);
            if (lossesInOldFile(request) != told)
                fail(Tr::tr("%1 is damaged in a way that crashes or stalls the HDF5 library. Remove it, and "
                            "save again."),
                     QString::fromUtf8(crash.object));
        }
    }
}

} // namespace

QStringList hdf5Losses(const SaveRequest& request)
{
    QStringList losses = lossesOfHdf5Steps(request.changes.steps);
    if (request.oldBytes)
        losses += lossesInOldFile(request);
    losses.removeDuplicates();
    return losses;
}

void saveHdf5(const SaveRequest& request, OutputFile& file)
{
    SaveHdf5Edits call{.steps = request.changes.steps, .outputPath = file.temporaryPath()};
    for (const EntryPtr& entry : request.original.entries)
        call.topEntries.emplace_back(entry->name, entry->key);
    if (request.oldBytes)
        saveOverOldFile(request, call, {fatalHdf5Damage, request.progress, false, file.scratchFolder()});
    else
        writeNewFile(call, request.progress, file);
}

void writeHdf5(WriteRequest& request)
{
    const WriteOptions& options = request.options;
    if (options.byPosition && !request.warnings.isEmpty())
        fail(Tr::tr("The positions would shift: %1"), request.warnings.first());
    WriteHdf5Entries call{request.entries,
                          options.byPosition,
                          options.attributes,
                          options.groups,
                          {},
                          request.file.temporaryPath()};
    for (const BytesPtr& source : options.typedSources)
        call.sources.push_back(Hdf5File(source).lend());
    request.lostAttributes += writeNewFile(call, request.progress, request.file);
}

} // namespace netloupe
