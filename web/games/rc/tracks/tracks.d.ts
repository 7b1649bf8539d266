// Made by the site's build from the tracks folder.
declare module 'virtual:rc-tracks' {
  const tracks: import('./listed-track.ts').ListedTrack[];
  export default tracks;
}
