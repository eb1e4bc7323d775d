package shop;

import static org.mockito.Mockito.when;

import org.apache.storm.tuple.Tuple;

class StubbedBoltCheck {
    static void run(Tuple fromALibrary) {
        when(fromALibrary.getValue(0)).thenReturn(1);
        new StubbedBolt().execute(fromALibrary, null);
        Detours.Helper.firstOf(fromALibrary);
    }
}
