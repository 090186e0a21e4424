#include "model/edit/kinds/Rows.h"

namespace netloupe::edit {

std::vector<EditKind> tensorRows()
{
    return {
        row<Rename, &Rename::key, &Rename::name>(
            "rename", [](const Rename& e) { return formatted(Tr::tr("Rename %1 to %2"), e.key, e.name); },
            [](const Rename& e) { return flag("--rename", e.key, e.name); },
            {{"rename",
              {{"KEY"}, {"NEW", Tr::tr("Name")}},
              [](Words w) -> Edit { return Rename{w[0], w[1]}; },
              Tensors,
              Tr::tr("Rename a tensor or an entry"),
              Tr::tr("Rename")}}),
        row<ReplaceTensor, &ReplaceTensor::key, &ReplaceTensor::tensor>(
            "set-tensor", [](const ReplaceTensor& e) { return formatted(Tr::tr("Replace %1"), e.key); },
            holdsData,
            {{"set-tensor",
              {{"KEY"}, {"SOURCE"}},
              [](Words w) -> Edit { return ReplaceTensor{w[0], w.tensor(1)->tensor}; },
              Tensors,
              Tr::tr("Replace all values from FILE[:KEY], or from 2,f32=1,2")}}),
        row<SetValues, &SetValues::key, &SetValues::slice, &SetValues::words, &SetValues::areReal>(
            "set-values", [](const SetValues& e) { return formatted(Tr::tr("Set values of %1"), e.key); },
            [](const SetValues& e) {
                return flag(e.areReal ? "--set-real-values" : "--set-values", e.key, slicingOf(e.slice),
                            e.words.join(','));
            },
            {{"set-values",
              {{"KEY"}, {"SLICE"}, {"VALUES"}},
              [](Words w) -> Edit { return SetValues{w[0], w.slice(w[1]), w[2].split(',')}; },
              Tensors,
              Tr::tr("Set stored values: one for the whole slice, or a list apart by commas")},
             {"set-real-values",
              {{"KEY"}, {"SLICE"}, {"VALUES"}},
              [](Words w) -> Edit { return SetValues{w[0], w.slice(w[1]), w[2].split(','), true}; },
              Tensors,
              Tr::tr("The same with real values, which are quantised")}}),
        row<ScaleValues, &ScaleValues::key, &ScaleValues::slice, &ScaleValues::factor>(
            "scale",
            [](const ScaleValues& e) { return formatted(Tr::tr("Scale %1 by %2"), e.key, e.factor); },
            [](const ScaleValues& e) { return flag("--scale", e.key, slicingOf(e.slice), e.factor); },
            {{"scale",
              {{"KEY"}, {"SLICE"}, {"FACTOR"}},
              [](Words w) -> Edit { return ScaleValues{w[0], w.slice(w[1]), parseNumber(w[2])}; },
              Tensors,
              Tr::tr("Multiply real values")}}),
        row<Reshape, &Reshape::key, &Reshape::shape>(
            "reshape", [](const Reshape& e) { return formatted(Tr::tr("Reshape %1 to %2"), e.key, e.shape); },
            [](const Reshape& e) { return flag("--reshape", e.key, e.shape); },
            {{"reshape",
              {{"KEY"}, {"SHAPE", Tr::tr("Shape")}},
              [](Words w) -> Edit { return Reshape{w[0], parseShape(w[1])}; },
              Tensors,
              Tr::tr("Give the same values another shape"),
              Tr::tr("Reshape")}}),
        row<ConvertType, &ConvertType::key, &ConvertType::type>(
            "convert",
            [](const ConvertType& e) { return formatted(Tr::tr("Convert %1 to %2"), e.key, e.type); },
            [](const ConvertType& e) { return flag("--convert", e.key, e.type); },
            {{"convert",
              {{"KEY"}, {"TYPE", Tr::tr("Type")}},
              [](Words w) -> Edit { return ConvertType{w[0], parseType(w[1])}; },
              Tensors,
              Tr::tr("Convert to another type"),
              Tr::tr("Convert the type")}}),
    };
}

} // namespace netloupe::edit
