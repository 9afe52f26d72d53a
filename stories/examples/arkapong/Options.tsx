import { useState } from 'react';
import { Arkapong, type ArkapongOptions } from 'arkapong';
import 'arkapong/style.css';

export default function App() {
  const [options, setOptions] = useState<Partial<ArkapongOptions>>({ pointsBlocks: true });
  return (
    <Arkapong
      autoStart={false}
      options={options}
      onOptionsChange={({ options }) => setOptions({ ...options, muncher: false })}
    />
  );
}
