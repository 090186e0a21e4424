#include "io/formats/hdf5/worker/LinkMoves.h"

#include "io/formats/hdf5/worker/Hdf5Reader.h"
#include "io/formats/hdf5/worker/Inventory.h"

namespace netloupe {

std::vector<SoftLink> softLinksIn(const H5::H5File& file, const QByteArrayList& fatal)
{
    std::vector<SoftLink> links;
    forEachHdf5Link(file, fatal, [&](const QByteArray& path, H5L_type_t type, const Hdf5ObjectInfo&) {
        if (type == H5L_TYPE_SOFT)
            links.push_back({path});
    });
    for (SoftLink& link : links) {
        workOn(link.path);
        link.target = QByteArray::fromStdString(file.getLinkval(link.path.constData()));
        if (!link.target.startsWith('/'))
            link.target.prepend(link.path.left(link.path.lastIndexOf('/') + 1));
        link.object = pathWithoutLinks(file, link.path);
    }
    return links;
}

void redirectSoftLinks(const H5::H5File& file, const std::vector<SoftLink>& links, const QByteArray& from,
                       const QByteArray& to, CreationOrder& order)
{
    const auto moved = [&](const QByteArray& path) {
        return QByteArray(path + '/').startsWith(from + '/') ? QByteArray(to + path.mid(from.size())) : path;
    };
    // First by the path as written, which keeps a link that goes through another.
    for (const QByteArray SoftLink::* way : {&SoftLink::target, &SoftLink::object}) {
        for (const SoftLink& link : links) {
            const QByteArray path = moved(link.path);
            workOn(path);
            if (pathWithoutLinks(file, path) == moved(link.object))
                continue;
            order.keepLink(file, path);
            checkedHdf5(H5Ldelete(file.getId(), path.constData(), H5P_DEFAULT));
            checkedHdf5(H5Lcreate_soft(moved(link.*way).constData(), file.getId(), path.constData(),
                                       H5P_DEFAULT, H5P_DEFAULT));
        }
    }
}

} // namespace netloupe
