package dev.tactus.benchmarks.micro;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.List;
import org.apache.fory.Fory;
import org.apache.fory.config.Language;
import org.apache.fory.memory.MemoryBuffer;

/** Fory and Kryo at their fastest: classes registered, no reference tracking, buffers reused. */
final class Peers {
  final Fory fory =
      Fory.builder()
          .withLanguage(Language.JAVA)
          .withRefTracking(false)
          .withCompatible(false)
          .build();
  final Kryo kryo = new Kryo();

  private final MemoryBuffer foryBuffer = MemoryBuffer.newHeapBuffer(1024);
  private final Output kryoBuffer = new Output(1024, -1);

  Peers(List<Class<?>> types) {
    kryo.setReferences(false);
    kryo.setCopyReferences(false);
    for (Class<?> type : types) {
      fory.register(type);
      kryo.register(type);
    }
  }

  byte[] foryBytes(Object value) {
    foryBuffer.writerIndex(0);
    fory.serialize(foryBuffer, value);
    return foryBuffer.getBytes(0, foryBuffer.writerIndex());
  }

  byte[] kryoBytes(Object value) {
    kryoBuffer.reset();
    kryo.writeObject(kryoBuffer, value);
    return kryoBuffer.toBytes();
  }

  Object foryRoundTrip(Object value) {
    return fory.deserialize(foryBytes(value));
  }

  Object kryoRoundTrip(Object value) {
    return kryo.readObject(new Input(kryoBytes(value)), value.getClass());
  }
}
