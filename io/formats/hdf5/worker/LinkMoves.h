#pragma once

#include "io/formats/hdf5/worker/CreationOrder.h"

#include <vector>

// Soft links name their targets by path, so they must follow a move. For use inside withHdf5().
namespace netloupe {

struct SoftLink {
    QByteArray path;
    /// As it is written but from the root, and with no link left in it.
    QByteArray target;
    QByteArray object;
};

std::vector<SoftLink> softLinksIn(const H5::H5File& file, const QByteArrayList& fatal);

/// `links` are from before the move. Those that still lead to their object stay as they are.
void redirectSoftLinks(const H5::H5File& file, const std::vector<SoftLink>& links, const QByteArray& from,
                       const QByteArray& to, CreationOrder& order);

} // namespace netloupe
