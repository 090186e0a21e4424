# The records of a PopEF file. The ordinals are chosen so that each field lands on its published offset.
@0xd4c9b0f1a7e35c21;

using Cxx = import "/capnp/c++.capnp";
$Cxx.namespace("popef::wire");

# Enums are plain numbers here, which is the same on the wire and keeps the values that we do not know.

struct BlobHeader {
  version @0 :Text;
  type @1 :UInt16;
  size @2 :UInt64;
}

struct Executable {
  name @0 :Text;
  uncompressedSize @1 :UInt64;
}

struct Opaque {
  name @0 :Text;
  executable @1 :Text;
}

struct TensorInfo {
  dataType @0 :UInt16;
  shape @1 :List(Int64);
}

struct TensorDataInfo {
  name @0 :Text;
  tensorInfo @1 :TensorInfo;
}

struct FeedDataInfo {
  name @0 :Text;
  tensorInfo @1 :TensorInfo;
  numTensors @2 :UInt32;
}

struct Option {
  name @0 :Text;
  value @1 :Text;
}

struct ProgramFlow {
  load @0 :List(UInt32);
  main @1 :List(UInt32);
  save @2 :List(UInt32);
}

struct ProgramInfo {
  index @0 :UInt32;
  name @1 :Text;
}

struct Anchor {
  name @0 :Text;
  programs @1 :List(UInt32);
  handle @2 :Text;
  tensorInfo @3 :TensorInfo;
  type @4 :UInt16;
  isPerReplica @5 :Bool;
  useRemoteBuffers @6 :Bool;
  repeats @7 :UInt32;
}

struct Metadata {
  replicationFactor @0 :UInt32;
  numIpus @1 :UInt32;
  numProcesses @2 :UInt32;
  ipuVersion @3 :UInt32;
  isPod @4 :Bool;
  isInference @5 :Bool;
  deviceIterations @6 :UInt32;
  seedHandle @7 :Text;
  anchors @8 :List(Anchor);
  executable @9 :Text;
  engineOptions @10 :List(Option);
  deviceOptions @11 :List(Option);
  programFlow @12 :ProgramFlow;
  programsMap @13 :List(ProgramInfo);
}
