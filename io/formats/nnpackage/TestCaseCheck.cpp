#include "io/formats/nnpackage/TestCaseCheck.h"

#include "io/formats/hdf5/Hdf5.h"
#include "model/core/Text.h"
#include "model/edit/PackageEdits.h"
#include "model/tensor/Conversions.h"

namespace netloupe {

QStringList testCaseMisfits(const Document& package, const BytesPtr& file, bool areInputs)
{
    Document stored;
    hdf5Format().read({file}, stored);
    const std::vector<PackagePort>& ports = areInputs ? package.package->inputs : package.package->outputs;
    if (stored.bundle.size() != ports.size())
        return {formatted(Tr::tr("It holds %1 tensors, but the package needs %2."), stored.bundle.size(),
                          ports.size())};
    QStringList misfits;
    for (const EntryPtr& entry : stored.bundle) {
        if (entry->position >= std::ssize(ports) || entry->isRawBytes || !entry->tensor.hasValues())
            continue;
        const Value& port = package.valueAt(valueAtPort(package, ports[entry->position], areInputs));
        const Tensor given = entry->feed ? entry->feed->item(0) : entry->tensor;
        const ElementType type = port.tensor.type;
        // onert takes and gives floats for a quantised port, and stores booleans as bytes.
        const bool isOfType = given.type == type ||
                              (given.type == ElementType::Float32 && isQuantized(port.tensor)) ||
                              (given.type == ElementType::UInt8 && type == ElementType::Bool);
        // The shape of an output may be known only in a run.
        const bool isOfSize = !areInputs || given.count() == port.tensor.count() ||
                              !port.openDimensions.join(QString()).isEmpty();
        if (type != ElementType::Unknown && !(isOfType && isOfSize))
            misfits << formatted(Tr::tr("It has %1 for \"%2\", which is %3."), typeAndShapeText(given),
                                 port.key, declaredText(port));
    }
    return misfits;
}

} // namespace netloupe
