#include "io/hdf5/Library.h"

#include "model/core/Error.h"

#include <cstring>
#include <mutex>

#if H5_VERSION_GE(1, 13, 0)
#include <H5FDdevelop.h>
#endif

namespace netloupe {
namespace {

/// The first reason for the failure that is under way. It is taken at once, since the next call of the
/// library, be it from a destructor, clears the library's own record.
thread_local QString hdf5Failure;

herr_t recordHdf5Failure(hid_t stack, void*)
{
    const auto takeInnermost = [](unsigned, const H5E_error2_t* error, void*) -> herr_t {
        if (!hdf5Failure.isEmpty() || !error->desc)
            return 0;
        const QString reason = QString::fromUtf8(error->desc).simplified();
        hdf5Failure = formatted(Tr::tr("HDF5 reports: %1."), reason);
        if (reason.startsWith("bad version number"))
            hdf5Failure += ' ' + formatted(Tr::tr("It is damaged, or in a format newer than HDF5 %1.%2; h5py "
                                                  "writes an older one unless it is given libver."),
                                           H5_VERS_MAJOR, H5_VERS_MINOR);
        return 0;
    };
    return H5Ewalk2(stack, H5E_WALK_UPWARD, takeInnermost, nullptr);
}

/// A read-only file driver over a ByteSource.
struct BytesDriver : H5FD_t {
    /// The library also asks for the targets of external links, under other names.
    static constexpr const char* fileName = "netloupe-bytes";

    BytesPtr bytes;
    haddr_t endOfAddresses = 0;

    static H5FD_t* open(const char* name, unsigned, hid_t access, haddr_t)
    {
        const auto* source = static_cast<const BytesPtr* const*>(H5Pget_driver_info(access));
        return source && std::strcmp(name, fileName) == 0 ? new BytesDriver{{}, **source} : nullptr;
    }

    static herr_t read(H5FD_t* file, H5FD_mem_t, hid_t, haddr_t address, size_t size, void* out)
    {
        const ByteSource& source = *static_cast<BytesDriver*>(file)->bytes;
        const std::size_t present =
            address < haddr_t(source.size()) ? std::min<std::size_t>(size, source.size() - address) : 0;
        try {
            if (present > 0)
                source.read(std::int64_t(address), {static_cast<std::byte*>(out), present});
        } catch (const std::exception& exception) {
            hdf5Failure = messageOf(exception);
            return -1;
        }
        std::memset(static_cast<char*>(out) + present, 0, size - present);
        return 0;
    }

    static hid_t registerDriver()
    {
        H5FD_class_t driver{};
#if H5_VERSION_GE(1, 13, 2)
        driver.version = H5FD_CLASS_VERSION;
        driver.value = H5_VFD_MAX;
#endif
        driver.name = fileName;
        driver.maxaddr = std::numeric_limits<std::int64_t>::max();
        driver.fc_degree = H5F_CLOSE_WEAK;
        driver.fapl_size = sizeof(const BytesPtr*);
        driver.open = open;
        driver.read = read;
        driver.close = [](H5FD_t* file) -> herr_t {
            delete static_cast<BytesDriver*>(file);
            return 0;
        };
        driver.query = [](const H5FD_t*, unsigned long* features) -> herr_t {
            *features = H5FD_FEAT_DATA_SIEVE | H5FD_FEAT_ACCUMULATE_METADATA;
            return 0;
        };
        driver.get_eoa = [](const H5FD_t* file, H5FD_mem_t) {
            return static_cast<const BytesDriver*>(file)->endOfAddresses;
        };
        driver.set_eoa = [](H5FD_t* file, H5FD_mem_t, haddr_t end) -> herr_t {
            static_cast<BytesDriver*>(file)->endOfAddresses = end;
            return 0;
        };
        driver.get_eof = [](const H5FD_t* file, H5FD_mem_t) {
            return haddr_t(static_cast<const BytesDriver*>(file)->bytes->size());
        };
        driver.write = [](H5FD_t*, H5FD_mem_t, hid_t, haddr_t, size_t, const void*) -> herr_t { return -1; };
        return H5FDregister(&driver);
    }
};

} // namespace

void withHdf5(const std::function<void()>& action)
{
    static std::recursive_mutex mutex;
    const std::scoped_lock lock(mutex);
    // The library's own clean-up at exit crashes once a file could not be closed, as on a full disk.
    [[maybe_unused]] static const herr_t noCleanUp = H5dont_atexit();
    H5Eset_auto2(H5E_DEFAULT, recordHdf5Failure, nullptr);
    hdf5Failure.clear();
    try {
        action();
    } catch (const H5::Exception& exception) {
        throw Error(hdf5Failure.isEmpty() ? QString::fromStdString(exception.getDetailMsg()) : hdf5Failure);
    }
}

std::unique_ptr<H5::H5File> openHdf5(const BytesPtr& bytes)
{
    static const hid_t driver = checkedHdf5(BytesDriver::registerDriver());
    const H5::FileAccPropList access;
    const BytesPtr* source = &bytes;
    access.setDriver(driver, static_cast<const void*>(&source));
    // Tensors are read a megabyte at a time, and a chunk that does not fit here is inflated anew for each.
    constexpr std::size_t chunkCacheBytes = 256 << 20;
    constexpr std::size_t chunkCacheSlots = 4099;
    access.setCache(0, chunkCacheSlots, chunkCacheBytes, 1);
    return std::make_unique<H5::H5File>(BytesDriver::fileName, H5F_ACC_RDONLY, H5::FileCreatPropList::DEFAULT,
                                        access);
}

} // namespace netloupe
