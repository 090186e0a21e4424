#pragma once

#include "io/worker/WorkerFile.h"

#include <H5Cpp.h>
#include <QStringList>

#include <functional>
#include <map>

// What every use of the HDF5 library goes through.
namespace netloupe {

/// Runs `action` and turns the library's failures into Error. It may be nested.
void withHdf5(const std::function<void()>& action);

/// For calls of the C library: passes a result through, and throws if it reports a failure.
template <class Result>
Result checkedHdf5(Result result)
{
    if (result < 0)
        throw H5::Exception();
    return result;
}

/// Wraps an id that a call of the C library has just made.
template <class Object>
Object adoptedHdf5(hid_t id)
{
    Object object(checkedHdf5(id));
    H5Idec_ref(id); // The wrapper has taken a reference of its own.
    return object;
}

/// Closes any kind of id.
class Hdf5Id {
public:
    /// Takes the result of a call of the C library, and throws if that failed.
    explicit Hdf5Id(hid_t id) : m_id(checkedHdf5(id)) {}
    ~Hdf5Id() { H5Idec_ref(m_id); }
    Q_DISABLE_COPY_MOVE(Hdf5Id)

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

/// While one exists, the library's reads at the file's damaged offsets fail. It also blames the root for what
/// comes next.
class AvoidedHdf5Damage {
public:
    explicit AvoidedHdf5Damage(const LentFile& file, const ByteSource* openedAs = nullptr);
    ~AvoidedHdf5Damage();
    Q_DISABLE_COPY_MOVE(AvoidedHdf5Damage)

private:
    const ByteSource* m_bytes;
};

// Later versions of the library keep this form under its numbered names.
#if H5_VERSION_GE(1, 12, 0)
using Hdf5ObjectInfo = H5O_info1_t;
#else
using Hdf5ObjectInfo = H5O_info_t;
#endif

Hdf5ObjectInfo infoOfObject(hid_t object);

/// Runs `action`, and tells whether the library could do it.
bool isDoneByHdf5(const std::function<void()>& action);

/// Opens HDF5 data through `bytes` alone. So no file lock is taken that would make another program's rewrite
/// fail, a change is noticed, and the data may lie in an archive.
std::unique_ptr<H5::H5File> openHdf5(const BytesPtr& bytes);

/// A file for the library to write. A failed write is only noted here, for the caller to check: the
/// library can no longer close a file whose write has failed, and then crashes when the program ends.
struct Hdf5Sink {
    int descriptor = -1;
    /// HDF5 data to be changed. It is read where nothing has been written over it, so it is never copied.
    BytesPtr base;
    /// Gets the file's size after each write, and may throw to have no more written.
    std::function<void(std::int64_t)> grew;
    /// The first errno, or what `grew` threw.
    int error = 0;
    std::exception_ptr interruption;
    /// With a base, the end of each written range by its start.
    std::map<std::int64_t, std::int64_t> written;
};

/// `sink` must outlive the file.
std::unique_ptr<H5::H5File> createHdf5(Hdf5Sink& sink, const H5::FileCreatPropList& creation,
                                       const H5::FileAccPropList& access);

} // namespace netloupe
