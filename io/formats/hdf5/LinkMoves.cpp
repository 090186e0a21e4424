#include "io/formats/hdf5/LinkMoves.h"

#include "io/formats/hdf5/Hdf5File.h"

namespace netloupe {

std::vector<SoftLink> softLinksIn(const H5::H5File& file)
{
    const auto collect = [](hid_t, const char* name, const H5L_info_t* link, void* all) -> herr_t {
        if (link->type == H5L_TYPE_SOFT)
            static_cast<std::vector<SoftLink>*>(all)->push_back({'/' + QByteArray(name)});
        return 0;
    };
    std::vector<SoftLink> links;
    checkedHdf5(H5Lvisit(file.getId(), H5_INDEX_NAME, H5_ITER_NATIVE, collect, &links));
    for (SoftLink& link : links) {
        link.target = QByteArray::fromStdString(file.getLinkval(link.path.constData()));
        if (!link.target.startsWith('/'))
            link.target.prepend(link.path.left(link.path.lastIndexOf('/') + 1));
        link.object = pathWithoutLinks(file, link.path);
    }
    return links;
}

void redirectSoftLinks(const H5::H5File& file, const std::vector<SoftLink>& links, const QByteArray& from,
                       const QByteArray& to)
{
    const auto moved = [&](const QByteArray& path) {
        return QByteArray(path + '/').startsWith(from + '/') ? QByteArray(to + path.mid(from.size())) : path;
    };
    // First by the path as written, which keeps a link that goes through another.
    for (const QByteArray SoftLink::* way : {&SoftLink::target, &SoftLink::object}) {
        for (const SoftLink& link : links) {
            const QByteArray path = moved(link.path);
            if (pathWithoutLinks(file, path) == moved(link.object))
                continue;
            checkedHdf5(H5Ldelete(file.getId(), path.constData(), H5P_DEFAULT));
            checkedHdf5(H5Lcreate_soft(moved(link.*way).constData(), file.getId(), path.constData(),
                                       H5P_DEFAULT, H5P_DEFAULT));
        }
    }
}

} // namespace netloupe
