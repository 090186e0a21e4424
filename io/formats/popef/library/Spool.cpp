#include "io/formats/popef/library/Spool.h"

#include "io/formats/popef/library/Types.h"
#include "io/formats/popef/library/Wording.h"

#include <system_error>

namespace popef {
namespace {

void checkSpool(bool succeeded)
{
    if (!succeeded)
        throw failure(Tr::tr("A temporary file cannot be used: %1."),
                      {std::generic_category().message(errno)});
}

} // namespace

void Spool::write(std::int64_t offset, std::string_view bytes)
{
    if (bytes.empty())
        return;
    if (!m_file)
        m_file.reset(std::tmpfile());
    checkSpool(m_file && (offset == m_writePosition || ::fseeko(m_file.get(), offset, SEEK_SET) == 0) &&
               std::fwrite(bytes.data(), bytes.size(), 1, m_file.get()) == 1);
    m_writePosition = offset + std::ssize(bytes);
}

void Spool::copy(std::int64_t offset, std::int64_t count,
                 const std::function<void(std::string_view)>& sink) const
{
    if (count == 0)
        return;
    m_writePosition = -1;
    checkSpool(::fseeko(m_file.get(), offset, SEEK_SET) == 0);
    for (std::string piece; count > 0; count -= std::ssize(piece)) {
        piece.resize(std::min<std::int64_t>(count, 1 << 20));
        checkSpool(std::fread(piece.data(), piece.size(), 1, m_file.get()) == 1);
        sink(piece);
    }
}

} // namespace popef
