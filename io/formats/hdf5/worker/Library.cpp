#include "io/formats/hdf5/worker/Library.h"

#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/hdf5/worker/LzfFilter.h"
#include "model/core/Error.h"

#include <cstring>
#include <unistd.h>

#if H5_VERSION_GE(1, 13, 0)
#include <H5FDdevelop.h>
#endif

namespace netloupe {
namespace {

/// The first reason for the failure that is under way. It is taken at once, since the next call of the
/// library, be it from a destructor, clears the library's own record.
QString hdf5Failure;

std::map<const ByteSource*, std::vector<std::int64_t>> avoidedOffsets;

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

/// One of the two is set.
struct DriverTarget {
    BytesPtr bytes;
    Hdf5Sink* sink = nullptr;
};

void noteWritten(Hdf5Sink& sink, std::int64_t start, std::int64_t end)
{
    auto range = sink.written.upper_bound(start);
    if (range != sink.written.begin() && std::prev(range)->second >= start)
        --range;
    while (range != sink.written.end() && range->first <= end) {
        start = std::min(start, range->first);
        end = std::max(end, range->second);
        range = sink.written.erase(range);
    }
    sink.written[start] = end;
}

bool readWritten(const Hdf5Sink& sink, std::int64_t address, std::span<std::byte> out)
{
    const auto take = [&](std::int64_t start, std::int64_t end) {
        return start >= end ||
               ::pread(sink.descriptor, out.data() + (start - address), end - start, start) == end - start;
    };
    const std::int64_t end = address + std::ssize(out);
    if (!sink.base)
        return take(address, end);
    std::ranges::fill(out, std::byte());
    if (address < sink.base->size())
        sink.base->read(address, out.first(std::min(end, sink.base->size()) - address));
    auto range = sink.written.upper_bound(address);
    if (range != sink.written.begin())
        --range;
    for (; range != sink.written.end() && range->first < end; ++range) {
        if (!take(std::max(address, range->first), std::min(end, range->second)))
            return false;
    }
    return true;
}

/// A file driver that reads a ByteSource, or writes a sink.
struct FileDriver : H5FD_t {
    /// The library also asks for the targets of external links, under other names.
    static constexpr const char* fileName = "netloupe-bytes";

    DriverTarget target;
    haddr_t endOfFile = 0;
    haddr_t endOfAddresses = 0;

    static FileDriver& self(H5FD_t* file) { return *static_cast<FileDriver*>(file); }
    static const FileDriver& self(const H5FD_t* file) { return *static_cast<const FileDriver*>(file); }

    static H5FD_t* open(const char* name, unsigned, hid_t access, haddr_t)
    {
        const auto* given = static_cast<const DriverTarget* const*>(H5Pget_driver_info(access));
        if (!given || std::strcmp(name, fileName) != 0)
            return nullptr;
        const BytesPtr& bytes = (*given)->sink ? (*given)->sink->base : (*given)->bytes;
        return new FileDriver{{}, **given, haddr_t(bytes ? bytes->size() : 0)};
    }

    static herr_t read(H5FD_t* file, H5FD_mem_t, hid_t, haddr_t address, size_t size, void* out)
    {
        const FileDriver& driver = self(file);
        const std::size_t present =
            address < driver.endOfFile ? std::min<std::size_t>(size, driver.endOfFile - address) : 0;
        std::memset(static_cast<char*>(out) + present, 0, size - present);
        if (present == 0)
            return 0;
        const std::span wanted(static_cast<std::byte*>(out), present);
        try {
            const auto avoided = avoidedOffsets.find(driver.target.sink ? driver.target.sink->base.get()
                                                                        : driver.target.bytes.get());
            if (avoided != avoidedOffsets.end() &&
                std::ranges::count(avoided->second, std::int64_t(address)) > 0)
                throw Error(fatalHdf5Damage());
            if (driver.target.sink)
                return readWritten(*driver.target.sink, std::int64_t(address), wanted) ? 0 : -1;
            driver.target.bytes->read(std::int64_t(address), wanted);
            return 0;
        } catch (const std::exception& exception) {
            hdf5Failure = messageOf(exception);
            return -1;
        }
    }

    static herr_t write(H5FD_t* file, H5FD_mem_t kind, hid_t, haddr_t address, size_t size, const void* bytes)
    {
        Hdf5Sink* sink = self(file).target.sink;
        if (!sink)
            return -1;
        noteLife();
        // Values need not be kept once the file is given up, but the library reads its own records back.
        if (sink->interruption && kind == H5FD_MEM_DRAW)
            return 0;
        for (std::size_t done = 0; done < size;) {
            const ssize_t count = ::pwrite(sink->descriptor, static_cast<const char*>(bytes) + done,
                                           size - done, off_t(address + done));
            if (count < 0) {
                sink->error = sink->error == 0 ? errno : sink->error;
                break;
            }
            done += count;
            self(file).endOfFile = std::max(self(file).endOfFile, address + done);
        }
        try {
            if (sink->base && sink->error == 0)
                noteWritten(*sink, std::int64_t(address), std::int64_t(address + size));
            if (sink->grew && !sink->interruption)
                sink->grew(std::int64_t(self(file).endOfFile));
        } catch (...) {
            sink->interruption = std::current_exception();
        }
        return 0;
    }

    static herr_t truncate(H5FD_t* file, hid_t, hbool_t)
    {
        FileDriver& driver = self(file);
        Hdf5Sink* sink = driver.target.sink;
        if (!sink || sink->error != 0)
            return 0;
        if (::ftruncate(sink->descriptor, off_t(driver.endOfAddresses)) == 0)
            driver.endOfFile = driver.endOfAddresses;
        else
            sink->error = errno;
        return 0;
    }

    static hid_t registerDriver(bool poolsFreeSpace)
    {
        H5FD_class_t driver{};
#if H5_VERSION_GE(1, 13, 2)
        driver.version = H5FD_CLASS_VERSION;
        driver.value = H5_VFD_MAX;
#endif
        driver.name = fileName;
        driver.maxaddr = std::numeric_limits<std::int64_t>::max();
        driver.fc_degree = H5F_CLOSE_WEAK;
        if (poolsFreeSpace)
            std::ranges::copy(std::initializer_list<H5FD_mem_t> H5FD_FLMAP_DICHOTOMY, driver.fl_map);
        driver.fapl_size = sizeof(const DriverTarget*);
        driver.open = open;
        driver.read = read;
        driver.write = write;
        driver.truncate = truncate;
        driver.close = [](H5FD_t* file) -> herr_t {
            delete &self(file);
            return 0;
        };
        // Space is not taken in blocks: the list of their unused ends would grow with the number of records.
        driver.query = [](const H5FD_t*, unsigned long* features) -> herr_t {
            *features = H5FD_FEAT_DATA_SIEVE | H5FD_FEAT_ACCUMULATE_METADATA;
            return 0;
        };
        driver.get_eof = [](const H5FD_t* file, H5FD_mem_t) { return self(file).endOfFile; };
        driver.get_eoa = [](const H5FD_t* file, H5FD_mem_t) { return self(file).endOfAddresses; };
        driver.set_eoa = [](H5FD_t* file, H5FD_mem_t, haddr_t end) -> herr_t {
            self(file).endOfAddresses = end;
            return 0;
        };
        return H5FDregister(&driver);
    }
};

std::unique_ptr<H5::H5File> openThroughDriver(const DriverTarget& target,
                                              const H5::FileCreatPropList& creation,
                                              const H5::FileAccPropList& access)
{
    static const auto drivers = [] {
        registerLzfFilter();
        return std::array{checkedHdf5(FileDriver::registerDriver(false)),
                          checkedHdf5(FileDriver::registerDriver(true))};
    }();
    // HDF5 2 can record a file's free space only if that is pooled as by its own driver.
    hbool_t recordsFreeSpace = false;
    if (target.sink)
        checkedHdf5(H5Pget_file_space_strategy(creation.getId(), nullptr, &recordsFreeSpace, nullptr));
    const DriverTarget* pointer = &target;
    access.setDriver(drivers[recordsFreeSpace ? 1 : 0], static_cast<const void*>(&pointer));
    return std::make_unique<H5::H5File>(FileDriver::fileName,
                                        !target.sink        ? H5F_ACC_RDONLY
                                        : target.sink->base ? H5F_ACC_RDWR
                                                            : H5F_ACC_TRUNC,
                                        creation, access);
}

} // namespace

void withHdf5(const std::function<void()>& action)
{
    H5Eset_auto2(H5E_DEFAULT, recordHdf5Failure, nullptr);
    hdf5Failure.clear();
    try {
        action();
    } catch (const H5::Exception& exception) {
        throw Error(hdf5Failure.isEmpty() ? QString::fromStdString(exception.getDetailMsg()) : hdf5Failure);
    }
}

AvoidedHdf5Damage::AvoidedHdf5Damage(const LentFile& file, const ByteSource* openedAs)
    : m_bytes(openedAs ? openedAs : file.bytes.get())
{
    avoidedOffsets[m_bytes] = file.damage.offsets;
    workOn("/");
}

AvoidedHdf5Damage::~AvoidedHdf5Damage()
{
    avoidedOffsets.erase(m_bytes);
}

Hdf5ObjectInfo infoOfObject(hid_t object)
{
    Hdf5ObjectInfo info{};
    checkedHdf5(H5Oget_info2(object, &info, H5O_INFO_BASIC));
    return info;
}

bool isDoneByHdf5(const std::function<void()>& action)
{
    try {
        withHdf5(action);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::unique_ptr<H5::H5File> openHdf5(const BytesPtr& bytes)
{
    // Tensors are read a megabyte at a time, and a chunk that does not fit here is inflated anew for each.
    constexpr std::size_t chunkCacheBytes = 256 << 20;
    constexpr std::size_t chunkCacheSlots = 4099;
    const H5::FileAccPropList access;
    access.setCache(0, chunkCacheSlots, chunkCacheBytes, 1);
    return openThroughDriver({bytes}, H5::FileCreatPropList::DEFAULT, access);
}

std::unique_ptr<H5::H5File> createHdf5(Hdf5Sink& sink, const H5::FileCreatPropList& creation,
                                       const H5::FileAccPropList& access)
{
    return openThroughDriver({nullptr, &sink}, creation, access);
}

} // namespace netloupe
